#include "assets/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstring>

#include "base/characters.h"
#include "base/diagnostic.h"
#include "base/path.h"
#include "base/text.h"

#ifdef _WIN32
#include <io.h>
#else
#include <dirent.h>
#include <unistd.h>
#endif

namespace shaderferry::assets {
namespace {

size_t find_line_starting(std::string_view text, std::string_view start, size_t from) {
  size_t at = text.find(start, from);
  while (at != std::string_view::npos && at > 0 && text[at - 1] != '\n') at = text.find(start, at + 1);
  return at;
}

void refuse_merge_conflict(std::string_view text) {
  const size_t start = find_line_starting(text, "<<<<<<< ", 0);
  if (start == std::string_view::npos) return;
  if (find_line_starting(text, ">>>>>>> ", start) == std::string_view::npos) return;
  const int line = 1 + static_cast<int>(std::count(text.begin(), text.begin() + start, '\n'));
  throw Error("merge-conflict", "The file holds an unresolved merge conflict.",
              {.line = line, .column = 1, .length = 7});
}

bool is_windows_device(std::string_view name) {
  name = name.substr(0, name.find('.'));
  if (name.size() > 4) return false;
  const std::string start = to_lower(name);
  const bool is_port =
      start.size() == 4 && (start.starts_with("com") || start.starts_with("lpt")) && start[3] >= '1' && start[3] <= '9';
  return is_port || start == "con" || start == "prn" || start == "aux" || start == "nul";
}

std::string portable_name(std::string_view original) {
  // Leaves room, within the usual 255 bytes, for a variant's label and an extension.
  constexpr size_t max_length = 160;
  std::string name(original.substr(0, max_length));
  if (!std::all_of(name.begin(), name.end(), is_ascii)) name = utf8::replace_invalid(name, '_');
  static constexpr CharacterSet refused("\\:*?\"<>|");
  const auto is_refused = [](char c) { return static_cast<unsigned char>(c) < ' ' || refused.has(c); };
  std::replace_if(name.begin(), name.end(), is_refused, '_');
  if (name.empty() || is_windows_device(name)) name.insert(0, "_");
  if (name.front() == '.') name.front() = '_';  // Godot does not look at hidden files
  if (name.back() == '.' || name.back() == ' ') name.back() = '_';
  return name;
}

}  // namespace

std::filesystem::path to_path(std::string_view utf8) {
  return std::u8string_view(reinterpret_cast<const char8_t*>(utf8.data()), utf8.size());
}

std::string to_utf8(const std::filesystem::path& path) {
  if constexpr (std::filesystem::path::preferred_separator == '/') return path.string();
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string portable_path(std::string_view path) {
  std::string result;
  for (const std::string_view name : split(path, '/')) result = join(result, portable_name(name));
  return result;
}

bool is_file(std::string_view path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(to_path(path), ignored);
}

bool is_folder(std::string_view path) {
  std::error_code ignored;
  return std::filesystem::is_directory(to_path(path), ignored);
}

bool for_each_entry(const std::string& folder,
                    const std::function<void(std::string_view name, EntryKind kind)>& visit) {
  const auto kind_of_entry = [](const std::filesystem::directory_entry& entry) {
    std::error_code ignored;
    if (!entry.is_directory(ignored)) return EntryKind::file;
    return entry.is_symlink(ignored) ? EntryKind::link_to_folder : EntryKind::folder;
  };
  std::error_code error;
#ifdef _WIN32
  for (std::filesystem::directory_iterator entry(to_path(folder), error), end; entry != end; entry.increment(error)) {
    const std::string name = to_utf8(entry->path().filename());
    if (!name.starts_with('.')) visit(name, kind_of_entry(*entry));
  }
  return !error;
#else
  // A directory_iterator splits each path into its parts, which takes longer than the listing itself.
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
  while (const dirent* entry = stream ? readdir(stream.get()) : nullptr) {
    if (entry->d_name[0] == '.') continue;
    const bool is_plain = entry->d_type == DT_REG || entry->d_type == DT_DIR;
    const EntryKind plain = entry->d_type == DT_DIR ? EntryKind::folder : EntryKind::file;
    visit(entry->d_name,
          is_plain ? plain : kind_of_entry(std::filesystem::directory_entry(join(folder, entry->d_name), error)));
  }
  return stream != nullptr;
#endif
}

File open_file(std::string_view path, const char* mode) {
#ifdef _WIN32
  File file(_wfopen(to_path(path).c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str()));
#else
  File file(std::fopen(std::string(path).c_str(), mode));
#endif
  if (file) std::setvbuf(file.get(), nullptr, _IONBF, 0);
  return file;
}

// A FILE would add a third to the cost of reading a .meta file.
FileReader::FileReader(std::string_view path) {
#ifdef _WIN32
  descriptor_ = _wopen(to_path(path).c_str(), O_RDONLY | O_BINARY);
  struct _stat64 status {};
  if (descriptor_ < 0 || _fstat64(descriptor_, &status) != 0) return;
#else
  // Opening a pipe would wait for a writer.
  descriptor_ = open(std::string(path).c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  struct stat status {};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) return;
#endif
  if (S_ISREG(status.st_mode)) size_ = status.st_size;
  if (!size_) errno = S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP;
}

FileReader::~FileReader() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::optional<std::string_view> FileReader::read(std::span<char> room) const {
  if (!size_) return std::nullopt;
  size_t filled = 0;
  while (filled < room.size()) {
    const auto count = ::read(descriptor_, &room[filled], std::min<size_t>(room.size() - filled, INT_MAX));
    if (count < 0) return std::nullopt;
    if (count == 0) break;
    filled += count;
  }
  return std::string_view(room.data(), filled);
}

std::string last_system_error() { return std::generic_category().message(errno); }

void fail_write(std::string_view path, std::string_view reason) {
  throw Error("write-failed", fmt::format("{} cannot be written: {}.", path, reason));
}

void fail_read() { throw Error("unreadable-file", fmt::format("The file cannot be read: {}.", last_system_error())); }

std::optional<std::string> read_start(std::string_view path, size_t count) {
  const FileReader file(path);
  std::string bytes(std::min<uintmax_t>(file.size().value_or(0), count), '\0');
  const std::optional<std::string_view> filled = file.read(bytes);
  if (!filled) return std::nullopt;
  bytes.resize(filled->size());
  return bytes;
}

std::string read_bytes(std::string_view path, size_t limit) {
  std::optional<std::string> bytes = read_start(path, limit + 1);
  if (!bytes) fail_read();
  if (bytes->size() > limit) {
    throw Error("file-too-large", fmt::format("The file is larger than the limit of {} MB.", limit >> 20));
  }
  return std::move(*bytes);
}

void refuse_lfs_pointer(std::string_view bytes) {
  if (bytes.starts_with("version https://git-lfs")) {
    throw Error("lfs-pointer", "The file is a Git LFS pointer. Run `git lfs pull` to fetch what it stands for.");
  }
}

std::string to_source_text(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || bytes.substr(0, 2).find('\0') < 2) {
    throw Error("not-utf8", "The file is UTF-16 or binary. Save it as UTF-8 text.");
  }
  std::string text = to_text(std::move(bytes));
  refuse_lfs_pointer(text);
  refuse_merge_conflict(text);
  return text;
}

}  // namespace shaderferry::assets
