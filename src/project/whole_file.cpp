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
  const assets::File stream(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
  if (!stream || std::setvbuf(stream.get(), nullptr, _IONBF, 0) != 0 || !content.write_to(stream.get())) return false;
  const std::string unnamed = "/proc/self/fd/" + std::to_string(descriptor);
  return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, file.c_str(), AT_SYMLINK_FOLLOW) == 0;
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
  const bool is_complete = stream && content.write_to(stream.get()) && std::fclose(stream.release()) == 0;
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
