// Files that Godot reads, and files that come from it.
#pragma once

#include <string>
#include <string_view>

namespace shaderferry::engine {

/// Goes, with all that is in it, when the object does.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::string& path() const { return path_; }
  std::string path(std::string_view name) const;

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::string path_;
};

/// Creates the folders that it needs. The file appears whole or not at all.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace shaderferry::engine
