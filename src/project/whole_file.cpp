#include "project/whole_file.h"

#include <fmt/format.h>

#include "assets/files.h"
#include "base/path.h"

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace shaderferry::project {
namespace {

namespace fs = std::filesystem;
using assets::to_path;

/// Linux can give a finished file its first name, which is quicker than making it under one name and giving it another.
/// Returns false, and leaves nothing behind, where that does not work.
bool link_unnamed_file([[maybe_unused]] const std::string& file, [[maybe_unused]] const Content& content) {
#ifdef O_TMPFILE
  const int descriptor = open(std::string(folder_of(file)).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0) return false;
  const auto append = [&](std::string_view piece) {
    return write(descriptor, piece.data(), piece.size()) == std::ssize(piece);
  };
  // Before Linux 6.10, only the slower way through /proc is open to everyone.
  const auto link = [&](int at, const std::string& unnamed, int how) {
    return linkat(at, unnamed.c_str(), AT_FDCWD, file.c_str(), how) == 0;
  };
  const bool is_linked = content.for_each_piece(append) &&
                         (link(descriptor, "", AT_EMPTY_PATH) ||
                          link(AT_FDCWD, "/proc/self/fd/" + std::to_string(descriptor), AT_SYMLINK_FOLLOW));
  close(descriptor);
  return is_linked;
#else
  return false;
#endif
}

}  // namespace

void replace_whole(const std::string& file, const Content& content) {
  const std::string part = join(folder_of(file), fmt::format(".{}.part", file_name_of(file)));
  std::error_code error;
  assets::File stream = assets::open_file(part, "wbx");
  if (!stream && fs::remove(to_path(part), error)) stream = assets::open_file(part, "wbx");
  const auto append = [&](std::string_view piece) {
    return piece.empty() || std::fwrite(piece.data(), 1, piece.size(), stream.get()) == piece.size();
  };
  const bool is_complete = stream && content.for_each_piece(append) && std::fclose(stream.release()) == 0;
  const int cause = errno;
  if (is_complete) fs::rename(to_path(part), to_path(file), error);
  if (is_complete && !error) return;
  const std::string reason = is_complete ? error.message() : std::generic_category().message(cause);
  stream.reset();
  fs::remove(to_path(part), error);
  assets::fail_write(file, reason);
}

void create_whole(const std::string& file, const Content& content) {
  if (!link_unnamed_file(file, content)) replace_whole(file, content);
}

}  // namespace shaderferry::project
