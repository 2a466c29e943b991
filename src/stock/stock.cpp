#include "stock/stock.h"

#include <algorithm>

#include "base/memo.h"
#include "stock/catalog.h"
#include "stock/prepare.h"
#include "stock/standard_material.h"

namespace shaderferry::stock {
namespace {

StockShader make_shader(const Entry& entry) {
  StockShader shader{.name = std::string(entry.name)};
  if (!entry.diagnostic.empty()) {
    const bool is_advice = entry.diagnostic == "stock-particles";
    const Severity severity = entry.family.empty() ? Severity::error : is_advice ? Severity::note : Severity::warning;
    shader.diagnostics.push_back({severity, std::string(entry.diagnostic), diagnostic_summary(entry.diagnostic)});
  }
  if (entry.family.empty()) return shader;
  shader.source = std::make_shared<unity::SourceFile>(unity::SourceFile{family_path(entry), shaderlab_text(entry)});
  shader.prepare = [&entry](unity::Material& material, Diagnostics& diagnostics) {
    prepare(entry, material, diagnostics);
  };
  shader.as_standard_material = [&entry](const unity::Material& material, const BoundTextures& textures,
                                         const PortOptions& options) {
    return as_standard_material(entry, material, textures, options);
  };
  return shader;
}

const StockShader* find_by(std::string_view Entry::*column, std::string_view value) {
  static const Memo<const Entry*, StockShader> shaders;
  const std::span<const Entry> entries = catalog();
  const auto entry =
      std::find_if(entries.begin(), entries.end(), [&](const Entry& each) { return each.*column == value; });
  return entry == entries.end() ? nullptr : &shaders.get(&*entry, [&] { return make_shader(*entry); });
}

}  // namespace

const StockShader* find_shader(const unity::Reference& reference) {
  return find_by(&Entry::reference, reference.is_built_in() ? std::to_string(reference.file_id) : reference.guid);
}

const StockShader* find_shader(std::string_view name) { return find_by(&Entry::name, name); }

}  // namespace shaderferry::stock
