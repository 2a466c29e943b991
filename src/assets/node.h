// A serialized Unity object as a tree, whether it was saved as text or as binary.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unity/material.h"

namespace shaderferry::assets {

constexpr int max_node_depth = 64;
constexpr size_t max_node_count = 1'000'000;

struct Node {
  std::string key;   // empty in a list; old files repeat keys
  std::string text;  // of a scalar
  std::vector<Node> children;
  int line = 0;

  const Node* find(std::string_view name) const;

  /// An empty node where there is none, so that look-ups chain.
  const Node& operator[](std::string_view name) const;

  /// `fallback` for an empty node. These throw Error for anything else that is not a number.
  float number(float fallback) const;
  int64_t integer(int64_t fallback) const;

  unity::Reference reference() const;
};

/// A plain YAML document, such as a .meta file. Throws Error.
Node parse_yaml(std::string_view text, int first_line = 1);

/// The first object of a class in a text asset, whose documents are headed `--- !u!CLASS &ID`. Throws Error.
std::optional<Node> find_text_object(std::string_view text, int class_id);

bool is_binary_asset(std::string_view bytes);

/// The same for a binary asset, which carries its own type tree. References come out as the text form has them.
std::optional<Node> find_binary_object(std::string_view bytes, int class_id);

}  // namespace shaderferry::assets
