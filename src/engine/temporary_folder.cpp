#include "engine/temporary_folder.h"

#include <fmt/core.h>
#include <uv.h>

#include <exception>
#include <stdexcept>

#include "assets/files.h"
#include "base/path.h"

namespace shaderferry::engine {

TemporaryFolder::TemporaryFolder() {
  const std::string pattern = assets::to_utf8(std::filesystem::temp_directory_path() / "shaderferry-XXXXXX");
  uv_fs_t request;
  const int error = uv_fs_mkdtemp(nullptr, &request, pattern.c_str(), nullptr);
  if (error == 0) path_ = assets::to_utf8(std::filesystem::canonical(assets::to_path(request.path)));
  uv_fs_req_cleanup(&request);
  if (error != 0) throw std::runtime_error(fmt::format("cannot create {}: {}", pattern, uv_strerror(error)));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(assets::to_path(path_), ignored);
}

std::string TemporaryFolder::path(std::string_view name) const { return join(path_, name); }

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

void write_file(const std::string& path, std::string_view bytes) {
  const std::string part = path + ".part";
  std::error_code error;
  std::filesystem::create_directories(assets::to_path(path).parent_path(), error);
  assets::File file = assets::open_file(part, "wb");
  const bool is_written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
  const std::string reason = assets::last_system_error();
  file.reset();
  if (is_written) std::filesystem::rename(assets::to_path(part), assets::to_path(path), error);
  if (is_written && !error) return;
  const std::string message = fmt::format("cannot write {}: {}", path, is_written ? error.message() : reason);
  std::filesystem::remove(assets::to_path(part), error);
  throw std::runtime_error(message);
}

}  // namespace shaderferry::engine
