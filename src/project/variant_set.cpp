#include "project/variant_set.h"

#include <fmt/format.h>

#include "base/text.h"
#include "project/parallel.h"

namespace shaderferry::project {

PortedVariant& VariantSet::add(const Recipe& recipe) {
  return variants_.try_emplace(recipe.key(), PortedVariant{.recipe = recipe}).first->second;
}

void VariantSet::port() {
  std::vector<PortedVariant*> waiting;
  for (auto& [key, variant] : variants_) {
    if (!std::exchange(variant.is_ported, true)) waiting.push_back(&variant);
  }
  for_each_in_parallel(waiting.size(), [&](size_t i) {
    PortedVariant& variant = *waiting[i];
    attempt(variant.diagnostics, [&] {
      Port port = shader_.port(variant.recipe, options_);
      variant.diagnostics = std::move(port.diagnostics);
      if (first_error(variant.diagnostics) == nullptr) variant.port = std::move(port);
    });
  });
}

std::string VariantSet::variant_stem(const Recipe& recipe) {
  constexpr size_t max_words_length = 40;
  std::string words;
  for (const std::string& keyword : recipe.variant.keywords.value_or(std::set<std::string>())) {
    const std::string word = to_snake_case(keyword) + '-';
    if (words.size() + word.size() <= max_words_length) words += word;
  }
  // Projects in both colour spaces may share one stock shader's stem.
  const uint64_t hash = hash_of(recipe.key() + (options_.color_space == ColorSpace::gamma ? "gamma" : ""));
  std::string label = fmt::format("{}{:08x}", words, static_cast<uint32_t>(hash));
  while (!stems_.insert(run_.names.derive(stem_, label)).second) label += '_';
  return run_.names.derive(stem_, label);
}

std::string VariantSet::pass_stem(const std::string& stem, size_t pass) const {
  return pass == 0 ? stem : run_.names.derive(stem, fmt::format("pass{}", pass + 1));
}

void VariantSet::write(PortedVariant& variant, bool is_own) {
  if (!variant.port || !variant.stem.empty()) return;
  variant.stem = is_own ? stem_ : variant_stem(variant.recipe);
  for (const PortedPass& pass : variant.port->passes) {
    const auto [file, is_new] = files_.try_emplace(pass.code);
    std::string& resource = file->second.first;
    Diagnostics& diagnostics = file->second.second;
    const std::string path =
        pass_stem(variant.stem, variant.shaders.size()) + (pass.is_resource ? ".visual.tres" : ".gdshader");
    if (is_new) attempt(diagnostics, [&] { resource = run_.output.write(path, pass.code, diagnostics); });
    variant.shaders.push_back(resource);
    for (const Diagnostic& diagnostic : diagnostics) report(variant.diagnostics, diagnostic);
  }
}

}  // namespace shaderferry::project
