#include "assets/node.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

[[noreturn]] void fail_number(const Node& node) {
  throw Error("damaged-file", fmt::format("The value of {} is not a number.", node.key), {.line = node.line});
}

}  // namespace

const Node* Node::find(std::string_view name) const {
  const auto found = std::find_if(children.begin(), children.end(), [&](auto& child) { return child.key == name; });
  return found == children.end() ? nullptr : &*found;
}

const Node& Node::operator[](std::string_view name) const {
  static const Node none;
  const Node* child = find(name);
  return child != nullptr ? *child : none;
}

float Node::number(float fallback) const {
  if (text.empty() && children.empty()) return fallback;
  char* end = nullptr;
  const float value = std::strtof(text.c_str(), &end);
  if (text.empty() || *end != '\0') fail_number(*this);
  return value;
}

int64_t Node::integer(int64_t fallback) const {
  if (text.empty() && children.empty()) return fallback;
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || *end != '\0') fail_number(*this);
  return value;
}

unity::Reference Node::reference() const {
  const int64_t file_id = (*this)["fileID"].integer(0);
  return {file_id == 0 ? "" : to_lower((*this)["guid"].text), file_id};
}

}  // namespace shaderferry::assets
