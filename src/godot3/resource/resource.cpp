#include "godot3/resource/resource.h"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <cstdlib>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shaderferry::godot3 {
namespace {

/// Just past the string literal that starts at `at`, or npos if it never ends.
size_t end_of_string(std::string_view text, size_t at) {
  for (++at; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '"') return at + 1;
  }
  return std::string_view::npos;
}

class ResourceReader {
 public:
  explicit ResourceReader(std::string_view text) : text_(text) {}

  Resource read() {
    Resource resource;
    for (std::string space = read_space(); resource.final_space = space, at_ < text_.size(); space = read_space()) {
      if (text_[at_] == '[') {
        resource.sections.push_back(read_header(std::move(space)));
      } else if (resource.sections.empty()) {
        break;
      } else {
        resource.sections.back().properties.push_back(read_field(std::move(space), "\n"));
      }
    }
    if (resource.sections.empty() || !resource.sections.front().tag.starts_with("gd_")) {
      throw Error("godot-syntax", "The file does not start with [gd_resource] or [gd_scene].", {.line = 1});
    }
    return resource;
  }

 private:
  std::string_view advance_to(size_t end) {
    const std::string_view passed = text_.substr(at_, end - at_);
    line_ += static_cast<int>(std::count(passed.begin(), passed.end(), '\n'));
    at_ += passed.size();
    return passed;
  }

  /// Reads to the first of `stops` outside strings and brackets.
  std::string_view read_until(std::string_view stops) {
    size_t end = at_;
    int depth = 0;
    while (end < text_.size() && (depth > 0 || stops.find(text_[end]) == std::string_view::npos)) {
      const char c = text_[end];
      depth += (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
      end = c == '"' ? end_of_string(text_, end) : end + 1;
    }
    if (depth != 0 || end == std::string_view::npos) fail("A string or a bracket that opens here never closes.");
    return advance_to(end);
  }

  std::string read_space() {
    size_t end = text_.find_first_not_of(" \t\n", at_);
    while (end < text_.size() && text_[end] == ';') end = text_.find_first_not_of(" \t\n", text_.find('\n', end));
    return std::string(advance_to(end));
  }

  Field read_field(std::string space, std::string_view stops) {
    Field field{.line = line_, .space = std::move(space)};
    field.name = trim(read_until("=\n"));
    if (!text_.substr(at_).starts_with('=')) fail(fmt::format("Expected '=' after '{}'.", field.name));
    advance_to(text_.find_first_not_of(" \t", at_ + 1));
    field.value = read_until(stops);
    return field;
  }

  Section read_header(std::string space) {
    Section section{.line = line_, .space = std::move(space)};
    ++at_;
    section.tag = read_until(" ]\n");
    for (std::string gap = read_space(); !text_.substr(at_).starts_with(']'); gap = read_space()) {
      section.attributes.push_back(read_field(std::move(gap), " ]\n"));
    }
    ++at_;
    return section;
  }

  [[noreturn]] void fail(std::string message) const {
    throw Error("godot-syntax", std::move(message), {.line = line_});
  }

  std::string_view text_;
  size_t at_ = 0;
  int line_ = 1;
};

}  // namespace

const Field* Fields::find(std::string_view name) const {
  const auto found = std::find_if(begin(), end(), [&](const Field& field) { return field.name == name; });
  return found == end() ? nullptr : &*found;
}

std::string_view Fields::get(std::string_view name, std::string_view fallback) const {
  const Field* field = find(name);
  return field ? trim(field->value) : fallback;
}

void Fields::set(std::string_view name, std::string value) {
  const Field* field = find(name);
  (field ? at(field - data()) : emplace_back(Field{std::string(name)})).value = std::move(value);
}

void Fields::rename(std::string_view name, std::string new_name) {
  if (const Field* field = find(name)) at(field - data()).name = std::move(new_name);
}

void Fields::remove(std::string_view name) {
  if (const Field* field = find(name)) erase(begin() + (field - data()));
}

std::string Section::attribute(std::string_view name) const { return unquote(attributes.get(name)); }

std::string Resource::type_of(const Section& section) const {
  return (section.tag == "resource" ? sections.front() : section).attribute("type");
}

void Resource::set_type(Section& section, std::string_view type) {
  (section.tag == "resource" ? sections.front() : section).attributes.set("type", quote(type));
}

std::string Resource::text() const {
  std::string text;
  for (const Section& section : sections) {
    text += section.space + "[" + section.tag;
    for (const Field& field : section.attributes) text += fmt::format(" {}={}", field.name, field.value);
    text += ']';
    for (const Field& field : section.properties)
      text += fmt::format("{}{} = {}", field.space, field.name, field.value);
  }
  return text + final_space;
}

Resource read_resource(std::string_view text) { return ResourceReader(text).read(); }

std::string quote(std::string_view text) {
  return '"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string unquote(std::string_view literal) {
  if (!literal.starts_with('"')) return std::string(literal);
  std::string text;
  for (size_t at = 1; at + 1 < literal.size() && literal[at] != '"'; ++at) {
    if (literal[at] != '\\') {
      text += literal[at];
    } else if (literal[++at] == 'u') {
      const auto code = std::strtoul(std::string(literal.substr(at + 1, 4)).c_str(), nullptr, 16);
      utf8::unchecked::append(static_cast<char32_t>(code & 0xFFFF), std::back_inserter(text));
      at += 4;
    } else {
      const size_t control = std::string_view("btnfr").find(literal[at]);
      text += control == std::string_view::npos ? literal[at] : "\b\t\n\f\r"[control];
    }
  }
  return text;
}

Reference reference_to(const Section& section) { return {section.tag, section.attribute("id")}; }

std::string without_references(std::string_view value, const std::function<bool(const Reference&)>& is_dropped) {
  constexpr size_t name_length = std::string_view("ExtResource(").size();
  std::string result;
  size_t copied = 0;
  for (size_t at = 0; (at = value.find_first_of("\"ES", at)) != std::string_view::npos;) {
    const std::string_view name = value.substr(at, name_length);
    if (name != "ExtResource(" && name != "SubResource(") {
      at = value[at] == '"' ? end_of_string(value, at) : at + 1;
      continue;
    }
    const size_t close = value.find(')', at);
    if (close == std::string_view::npos) break;
    const std::string id = unquote(trim(value.substr(at + name_length, close - at - name_length)));
    if (is_dropped({name[0] == 'E' ? "ext_resource" : "sub_resource", id})) {
      result.append(value.substr(copied, at - copied)).append("null");
      copied = close + 1;
    }
    at = close;
  }
  return result.append(value.substr(copied));
}

std::vector<Reference> find_references(std::string_view value) {
  std::vector<Reference> found;
  without_references(value, [&](const Reference& reference) {
    found.push_back(reference);
    return false;
  });
  return found;
}

}  // namespace shaderferry::godot3
