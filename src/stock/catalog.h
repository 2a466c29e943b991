// library/stock/catalog.tsv: each stock shader as a member of a family, which is one ShaderLab file with gaps.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace shaderferry::stock {

struct Entry {
  std::string_view reference;  // a package's GUID, or the file ID of a built-in shader
  std::string_view name;
  std::string_view family;      // empty if there is no port
  std::string_view features;    // macros for the family's program, with spaces between
  std::string_view state;       // ShaderLab for its SubShader
  std::string_view surface;     // the options of its `#pragma surface`
  std::string_view diagnostic;  // the ID that its materials get

  bool has(std::string_view feature) const;
};

std::span<const Entry> catalog();

std::string family_path(const Entry& entry);
std::string shaderlab_text(const Entry& entry);

}  // namespace shaderferry::stock
