#include "project/output_names.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "assets/files.h"
#include "base/text.h"

namespace shaderferry::project {
namespace {

bool is_windows_device(std::string_view name) {
  const std::string start = to_lower(name.substr(0, name.find('.')));
  const bool is_port =
      start.size() == 4 && (start.starts_with("com") || start.starts_with("lpt")) && start[3] >= '1' && start[3] <= '9';
  return is_port || start == "con" || start == "prn" || start == "aux" || start == "nul";
}

std::string portable_name(std::string_view original) {
  // Leaves room, within the usual 255 bytes, for a variant's label and an extension.
  constexpr size_t max_length = 160;
  std::string name = utf8::replace_invalid(std::string(original.substr(0, max_length)), '_');
  const auto is_refused = [](unsigned char c) {
    return c < ' ' || std::string_view("\\:*?\"<>|").find(c) != std::string_view::npos;
  };
  std::replace_if(name.begin(), name.end(), is_refused, '_');
  if (name.empty() || is_windows_device(name)) name.insert(0, "_");
  if (name.front() == '.') name.front() = '_';  // Godot does not look at hidden files
  if (name.back() == '.' || name.back() == ' ') name.back() = '_';
  return name;
}

/// Equal for names that some file system takes for the same. Any two letters outside ASCII that lie one of the usual
/// distances apart may be a pair, so this errs towards giving a number.
std::string case_key(std::string_view path) {
  std::string key;
  for (auto at = path.begin(); at != path.end();) {
    char32_t c = utf8::unchecked::next(at);
    if ((c >= 'A' && c <= 'Z') || (c >= 0xC0 && c <= 0xDE) || (c >= 0x391 && c <= 0x3AB) ||
        (c >= 0x410 && c <= 0x42F)) {
      c += 0x20;
    } else if (c >= 0x400 && c <= 0x40F) {
      c += 0x50;
    } else if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17E)) {
      c += c & 1;
    } else if ((c >= 0x100 && c <= 0x177) || (c >= 0x1E00 && c <= 0x1EFF)) {
      c |= 1;
    }
    utf8::unchecked::append(c, std::back_inserter(key));
  }
  return key;
}

}  // namespace

std::string portable_path(std::string_view path) {
  std::string result;
  for (const std::string_view name : split(path, '/')) result = assets::join(result, portable_name(name));
  return result;
}

void OutputNames::assign(const assets::Asset& asset, std::initializer_list<std::string_view> endings) {
  if (stems_.contains(&asset)) return;
  const std::string wanted = portable_path(assets::without_extension(asset.mirrored()));
  std::string stem = wanted;
  const auto is_taken = [&](std::string_view ending) { return taken_files_.contains(case_key(stem).append(ending)); };
  for (int number = 2; std::any_of(endings.begin(), endings.end(), is_taken); ++number) {
    stem = fmt::format("{}_{}", wanted, number);
  }
  const std::string key = case_key(stem);
  for (const std::string_view ending : endings) taken_files_.insert(key + std::string(ending));
  taken_stems_.insert(key);
  stems_.emplace(&asset, std::move(stem));
}

std::string OutputNames::derive(std::string_view stem, std::string_view label) const {
  std::string derived = fmt::format("{}.{}", stem, label);
  while (taken_stems_.contains(case_key(derived))) derived += '_';
  return derived;
}

}  // namespace shaderferry::project
