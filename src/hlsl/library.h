// The index of library/, built once for all threads. docs/library.md has the rules.
#pragma once

#include <string>

#include "base/hash_map.h"
#include "hlsl/declarations.h"

namespace shaderferry::hlsl {

/// What some of the library's folders declare.
struct LibraryView {
  LibraryMacros macros;
  HashMap<std::string_view, std::vector<const Declaration*>> declarations;  // the last folder's first
  std::vector<std::string_view> tested_macros;  // of which its code asks whether they are defined
};

/// `folders` are paths under library/, in the order in which they became visible.
const LibraryView& library_view(const std::vector<std::string>& folders);

/// The folders that stand for one of Unity's include files; none if the name is not one of Unity's.
std::vector<std::string> folders_for_include(std::string_view name);

/// The text of library/includes/ that stands for one of Unity's include files, if it has one.
std::optional<std::string_view> pasted_include(std::string_view name);

}  // namespace shaderferry::hlsl
