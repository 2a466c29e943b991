#include "project/resource_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace shaderferry::project {
namespace {

std::string fields_text(const Fields& fields) {
  std::string text;
  for (const auto& [name, value] : fields) text.append(name).append(" = ").append(value) += '\n';
  return text;
}

size_t number_in(Fields& list, std::string_view type, std::string_view text) {
  const auto is_same = [&](const auto& entry) { return entry.first == type && entry.second == text; };
  const size_t index = std::find_if(list.begin(), list.end(), is_same) - list.begin();
  if (index == list.size()) list.emplace_back(type, text);
  return index + 1;
}

}  // namespace

std::string ResourceText::add_external(std::string_view type, std::string_view path) {
  return fmt::format("ExtResource(\"{}\")", number_in(externals_, type, path));
}

std::string ResourceText::add_internal(std::string_view type, const Fields& fields) {
  return fmt::format("SubResource(\"{}_{}\")", type, number_in(internals_, type, fields_text(fields)));
}

void ResourceText::add_node(std::string_view name, std::string_view type, const Fields& fields) {
  std::string legal(name);
  const auto is_refused = [](char c) { return std::string_view(".:@/\"%").find(c) != std::string_view::npos; };
  std::replace_if(legal.begin(), legal.end(), is_refused, '_');
  nodes_ += fmt::format("\n[node name={} type=\"{}\"{}]\n{}", string_literal(legal), type,
                        nodes_.empty() ? "" : " parent=\".\"", fields_text(fields));
}

std::string ResourceText::dependencies() const {
  std::string text = externals_.empty() ? "" : "\n";
  for (size_t i = 0; i < externals_.size(); ++i) {
    const auto& [type, path] = externals_[i];
    text += fmt::format("[ext_resource type=\"{}\" path={} id=\"{}\"]\n", type, string_literal(path), i + 1);
  }
  for (size_t i = 0; i < internals_.size(); ++i) {
    const auto& [type, fields] = internals_[i];
    text += fmt::format("\n[sub_resource type=\"{0}\" id=\"{0}_{1}\"]\n{2}", type, i + 1, fields);
  }
  return text;
}

std::string ResourceText::as_resource(std::string_view type, const Fields& fields) const {
  return fmt::format("[gd_resource type=\"{}\" format=3]\n{}\n[resource]\n{}", type, dependencies(),
                     fields_text(fields));
}

std::string ResourceText::as_scene() const { return "[gd_scene format=3]\n" + dependencies() + nodes_; }

}  // namespace shaderferry::project
