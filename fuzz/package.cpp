#include "assets/package.h"

#include <unistd.h>

#include <fstream>

#include "assets/files.h"
#include "fuzz.h"

// A package, as a plain tar: libFuzzer cannot steer through gzip. No entry may land outside its folder.
void shaderferry::fuzz(const std::string& bytes) {
  namespace fs = std::filesystem;
  const fs::path top = fs::temp_directory_path() / ("shaderferry-fuzz-" + std::to_string(getpid()));
  const fs::path home = top / "a" / "b";
  fs::remove_all(top);
  fs::create_directories(home / "unpacked");
  fs::create_directories(home / "spool");
  std::ofstream(home / "package", std::ios::binary) << bytes;

  Diagnostics diagnostics;
  assets::unpack_package(home / "package", home / "unpacked", home / "spool", diagnostics);
  const auto count = [](const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); };
  if (count(top) != 1 || count(top / "a") != 1 || count(home) != 3) std::abort();
}
