#include "project/settings_text.h"

#include <fmt/format.h>

#include <optional>
#include <vector>

#include "base/text.h"

namespace shaderferry::project {
namespace {

struct Entry {
  std::string_view key;
  size_t value_start = 0;
  size_t value_end = 0;
};

struct Section {
  std::vector<Entry> entries;
  std::optional<size_t> end;  // of its last line, if the text has the section
};

/// A value runs to the first line end outside strings and brackets.
size_t end_of_value(std::string_view text, size_t at) {
  int depth = 0;
  for (bool is_quoted = false; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      is_quoted = !is_quoted;
    } else if (is_quoted) {
      at += c == '\\' ? 1 : 0;
    } else if (c == '{' || c == '[' || c == '(') {
      ++depth;
    } else if (c == '}' || c == ']' || c == ')') {
      --depth;
    } else if ((c == '\n' || c == '\r') && depth <= 0) {
      break;
    }
  }
  return std::min(at, text.size());
}

Section find_section(std::string_view text, std::string_view name) {
  Section section;
  bool is_inside = false;
  for (size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find_first_of("\r\n", at), text.size());
    const std::string_view line = trim(text.substr(at, end - at));
    if (line.starts_with('[')) {
      is_inside = line.substr(1, line.find(']') - 1) == name;
    } else if (!line.starts_with(';') && line.find('=') != std::string_view::npos) {
      const size_t equals = text.find('=', at);
      end = end_of_value(text, equals + 1);
      if (is_inside) section.entries.push_back({trim(text.substr(at, equals - at)), equals + 1, end});
    } else {
      continue;
    }
    if (is_inside) section.end = end;
  }
  return section;
}

}  // namespace

Settings read_settings(std::string_view text, std::string_view section) {
  Settings settings;
  for (const Entry& entry : find_section(text, section).entries) {
    settings[std::string(entry.key)] = trim(text.substr(entry.value_start, entry.value_end - entry.value_start));
  }
  return settings;
}

std::string with_settings(std::string_view text, std::string_view section, Settings settings) {
  if (settings.empty()) return std::string(text);
  const std::string_view line_end = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  const Section found = find_section(text, section);
  std::string result;
  size_t copied = 0;
  for (const Entry& entry : found.entries) {
    if (const auto setting = settings.extract(std::string(entry.key))) {
      result.append(text.substr(copied, entry.value_start - copied)).append(setting.mapped());
      copied = entry.value_end;
    }
  }
  const size_t end = found.end.value_or(text.size());
  result.append(text.substr(copied, end - copied));
  if (!found.end) result += fmt::format("{0}[{1}]{2}", text.empty() ? "" : line_end, section, line_end);
  for (const auto& [key, value] : settings) result += fmt::format("{}{}={}", line_end, key, value);
  return result.append(found.end ? text.substr(end) : line_end);
}

}  // namespace shaderferry::project
