// Reading files. Their paths are as in base/path.h.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace shaderferry::assets {

constexpr size_t max_text_size = size_t{64} << 20;

std::filesystem::path to_path(std::string_view utf8);
std::string to_utf8(const std::filesystem::path& path);

/// A path that Godot and every platform accept: characters and names that one of them refuses are replaced.
std::string portable_path(std::string_view path);

bool is_file(std::string_view path);
bool is_folder(std::string_view path);

enum class EntryKind { file, folder, link_to_folder };

/// Calls `visit` with each name in a folder that does not start with a dot, in no order. Returns whether it could.
bool for_each_entry(const std::string& folder, const std::function<void(std::string_view name, EntryKind kind)>& visit);

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Unbuffered. Null on failure, with errno set.
File open_file(std::string_view path, const char* mode);

/// A regular file that is read from its start.
class FileReader {
 public:
  /// Fails, with errno set, for a folder, a pipe or a device too.
  explicit FileReader(std::string_view path);
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;
  ~FileReader();

  /// Nothing if it could not be opened.
  std::optional<uintmax_t> size() const { return size_; }
  /// Fills `room` as far as the file goes, and gives that part. Nothing on failure.
  std::optional<std::string_view> read(std::span<char> room) const;

 private:
  int descriptor_;
  std::optional<uintmax_t> size_;
};

/// What errno means.
std::string last_system_error();

/// Throws the Error for a file that cannot be written.
[[noreturn]] void fail_write(std::string_view path, std::string_view reason);

/// The same for one that cannot be read, with errno as the reason.
[[noreturn]] void fail_read();

/// At most the first `count` bytes, or nothing if the file cannot be read.
std::optional<std::string> read_start(std::string_view path, size_t count);

/// Throws Error if the file cannot be read or is larger than `limit`.
std::string read_bytes(std::string_view path, size_t limit = max_text_size);

/// Throws Error for the small text file that Git LFS leaves in place of one that was not fetched.
void refuse_lfs_pointer(std::string_view bytes);

/// to_text(), after refusing what is no usable text: an LFS pointer, UTF-16 or an unresolved merge conflict.
std::string to_source_text(std::string bytes);

}  // namespace shaderferry::assets
