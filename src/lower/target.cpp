#include "lower/target.h"

namespace shaderferry::lower {

const unity::Property* Target::property(std::string_view identifier) const {
  return unity::find_property(shader.properties, identifier);
}

const unity::Property* Target::texture_of(std::string_view identifier, std::string_view suffix) const {
  if (!identifier.ends_with(suffix)) return nullptr;
  const unity::Property* found = property(identifier.substr(0, identifier.size() - suffix.size()));
  return found && found->is_texture() ? found : nullptr;
}

}  // namespace shaderferry::lower
