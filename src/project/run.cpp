#include "project/run.h"

namespace shaderferry::project {

PortOptions Run::port_options(const assets::Asset& asset) const {
  const ColorSpace project_space = index.project_of(asset).is_gamma ? ColorSpace::gamma : ColorSpace::linear;
  return {.type = options.type,
          .color_space = options.color_space.value_or(project_space),
          .mirror = options.mirror,
          .keywords = options.keywords,
          .shown_variable = asset.kind == assets::AssetKind::graph ? "" : options.shown};
}

const Diagnostic* first_error(const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::error) return &diagnostic;
  }
  return nullptr;
}

bool attempt(Diagnostics& diagnostics, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    report(diagnostics, error.diagnostic);
  } catch (const std::exception& fault) {
    report(diagnostics, {Severity::error, "internal-error", std::string("Internal error: ") + fault.what()});
  }
  return false;
}

}  // namespace shaderferry::project
