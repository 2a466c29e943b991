#include "port/keywords.h"

namespace shaderferry {

std::set<std::string> enabled_keywords(const lower::Target& target, const PortOptions& options) {
  std::set<std::string> keywords = target.variant.keywords.value_or(std::set<std::string>());
  for (const unity::Property& property : target.shader.properties) {
    if (target.variant.keywords || property.keywords.empty()) continue;
    const float choice = property.is_toggle ? static_cast<float>(property.value[0] != 0) : property.value[0];
    if (choice >= 0 && choice < static_cast<float>(property.keywords.size()))
      keywords.insert(property.keywords[static_cast<size_t>(choice)]);
  }
  keywords.insert(options.keywords.begin(), options.keywords.end());
  keywords.insert({"_MAIN_LIGHT_SHADOWS", "_ADDITIONAL_LIGHTS", "_ADDITIONAL_LIGHT_SHADOWS"});
  return keywords;
}

}  // namespace shaderferry
