#include "project/output_names.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "assets/files.h"
#include "base/characters.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::project {
namespace {

/// Equal for names that differ in the case of Latin, Greek or Cyrillic letters.
std::string case_key(std::string_view path) {
  if (std::all_of(path.begin(), path.end(), is_ascii)) return to_lower(path);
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

std::string OutputNames::folder_key(std::string_view folder) { return case_key(assets::portable_path(folder)); }

void OutputNames::assign(const assets::Asset& asset, std::initializer_list<std::string_view> endings) {
  if (stems_.contains(&asset)) return;
  const std::string wanted = assets::portable_path(without_extension(asset.mirrored()));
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
