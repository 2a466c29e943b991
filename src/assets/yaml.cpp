#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>

#include "assets/node.h"
#include "base/diagnostic.h"

namespace shaderferry::assets {
namespace {

class YamlReader {
 public:
  YamlReader(std::string_view text, int first_line) : first_line_(first_line) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Node read_document() {
    Node root;
    advance();
    if (advance() == YAML_DOCUMENT_START_EVENT) {
      advance();
      read_value(root, 0);
      advance();  // finds what is wrong after the last value
    }
    return root;
  }

 private:
  int line_of(const yaml_mark_t& mark) const { return first_line_ + static_cast<int>(mark.line); }

  yaml_event_type_t advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) {
      throw Error("damaged-file",
                  fmt::format("The file is not valid YAML: {}.", parser_.problem ? parser_.problem : ""),
                  {.line = line_of(parser_.problem_mark), .column = static_cast<int>(parser_.problem_mark.column) + 1});
    }
    return event_.type;
  }

  void read_value(Node& node, int depth) {
    node.line = line_of(event_.start_mark);
    if (depth > max_node_depth || ++count_ > max_node_count) {
      throw Error("file-too-large", "The file has more entries, or deeper nesting, than the limit.",
                  {.line = node.line});
    }
    if (event_.type == YAML_SCALAR_EVENT) {
      node.text.assign(reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length);
    } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
      while (advance() != YAML_SEQUENCE_END_EVENT) read_value(node.children.emplace_back(), depth + 1);
    } else if (event_.type == YAML_MAPPING_START_EVENT) {
      while (advance() != YAML_MAPPING_END_EVENT) {
        Node key;
        read_value(key, depth + 1);
        advance();
        read_value(node.children.emplace_back(Node{.key = std::move(key.text)}), depth + 1);
      }
    }
  }

  yaml_parser_t parser_{};
  yaml_event_t event_{};
  int first_line_;
  size_t count_ = 0;
};

}  // namespace

Node parse_yaml(std::string_view text, int first_line) {
  return text.empty() ? Node() : YamlReader(text, first_line).read_document();
}

// Unity's document headers are not valid YAML, so the library sees one document's body only.
std::optional<Node> find_text_object(std::string_view text, int class_id) {
  const size_t header = text.find(fmt::format("--- !u!{} &", class_id));
  const size_t start = text.find('\n', header);
  if (start == std::string_view::npos) return std::nullopt;
  const int line = 1 + static_cast<int>(std::count(text.begin(), text.begin() + start, '\n'));
  Node document = parse_yaml(text.substr(start, text.find("\n--- !u!", start) - start), line);
  if (document.children.empty()) return std::nullopt;
  return std::move(document.children.front());
}

}  // namespace shaderferry::assets
