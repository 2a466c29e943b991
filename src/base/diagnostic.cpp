#include "base/diagnostic.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/text.h"

namespace shaderferry {

void report(Diagnostics& diagnostics, Diagnostic diagnostic) {
  const auto is_same = [&](const Diagnostic& old) {
    return old.id == diagnostic.id && old.message == diagnostic.message;
  };
  if (std::none_of(diagnostics.begin(), diagnostics.end(), is_same)) diagnostics.push_back(std::move(diagnostic));
}

std::string diagnostic_summary(std::string_view id) {
  const std::string_view page = embedded_file("data/diagnostics/" + std::string(id) + ".md").value_or("");
  std::string summary(trim(page.substr(0, page.find("\n\n"))));
  std::replace(summary.begin(), summary.end(), '\n', ' ');
  return summary;
}

Diagnostic standard_warning(std::string_view id, Origin origin) {
  return {Severity::warning, std::string(id), diagnostic_summary(id), std::move(origin)};
}

}  // namespace shaderferry
