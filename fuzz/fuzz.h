// What the fuzz targets share. An Error is a parser's right answer to bad input; anything else is a finding.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/text.h"
#include "port/port.h"

namespace shaderferry {

/// Each target defines this.
void fuzz(const std::string& bytes);

/// Answers every look-up with the file under test, which makes for cycles.
class SameSource : public unity::Sources {
 public:
  explicit SameSource(const std::string& bytes)
      : file(std::make_shared<unity::SourceFile>(unity::SourceFile{"a", to_text(bytes)})) {}

  unity::SourcePointer find_include(std::string_view name, std::string_view) const override {
    return name == "a" ? file : nullptr;
  }
  unity::SourcePointer find_guid(std::string_view) const override { return file; }
  unity::SourcePointer find_shader(std::string_view) const override { return file; }

  unity::SourcePointer file;
};

}  // namespace shaderferry

// NOLINTNEXTLINE(misc-definitions-in-headers): a target is one source file
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    shaderferry::fuzz({data, data + size});
  } catch (const shaderferry::Error& error) {
    if (error.diagnostic.id == "internal-error") throw;
  }
  return 0;
}
