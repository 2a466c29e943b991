#include "port/keywords.h"

namespace shaderferry {

std::set<std::string> enabled_keywords(const lower::Target& target, const PortOptions& options) {
  std::set<std::string> keywords = target.variant.keywords.value_or(std::set<std::string>());
  for (const unity::Property& property : target.shader.properties) {
    if (!target.variant.keywords && !property.default_keyword().empty()) keywords.insert(property.default_keyword());
  }
  keywords.insert(options.keywords.begin(), options.keywords.end());
  keywords.insert({"_MAIN_LIGHT_SHADOWS", "_ADDITIONAL_LIGHTS", "_ADDITIONAL_LIGHT_SHADOWS"});
  return keywords;
}

}  // namespace shaderferry
