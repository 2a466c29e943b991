// A read-only view of parsed JSON. A missing field reads as its default, which is how Unity loads one too.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace shaderferry::graph {

class Json {
 public:
  explicit operator bool() const { return document_ != nullptr; }

  Json operator[](std::string_view key) const;
  std::vector<Json> items() const;
  /// Returns how many there are.
  size_t add_items_to(std::vector<Json>& list) const;
  bool is_object() const;

  std::string_view text() const;
  /// A Boolean reads as 0 or 1.
  float number(float fallback = 0) const;
  int integer(int fallback = 0) const;
  bool flag(bool fallback = false) const { return integer(fallback ? 1 : 0) != 0; }

 private:
  // The two words of a simdjson element, which keeps that library's large header out of ours.
  const void* document_ = nullptr;
  size_t index_ = 0;
};

/// The JSON of a graph's file. It owns what its Json values point into.
class JsonStore {
 public:
  JsonStore();
  JsonStore(JsonStore&&) noexcept;
  ~JsonStore();

  /// Objects that follow one another, each starting a line, with their nested JSON as objects too. Throws Error.
  std::vector<Json> parse(std::string_view text);

  /// For a store that is kept. The parser asks for eight bytes for each one of text, and fills a tenth of them.
  void shrink();

 private:
  struct Document;
  std::unique_ptr<Document> document_;
};

}  // namespace shaderferry::graph
