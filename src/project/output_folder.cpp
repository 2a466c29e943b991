#include "project/output_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "assets/godot_project.h"
#include "base/path.h"
#include "project/convert.h"
#include "project/whole_file.h"

namespace shaderferry::project {
namespace {

namespace fs = std::filesystem;
using assets::fail_write;
using assets::to_path;

constexpr std::string_view record_file = "res://.shaderferry/written.txt";

}  // namespace

OutputFolder::OutputFolder(std::string folder, bool force)
    : folder_(std::move(folder)), project_(assets::find_godot_project(folder_).value_or(folder_)), force_(force) {
  std::error_code error;
  is_new_ = fs::create_directories(to_path(folder_), error);
  if (error) throw PathError(fmt::format("cannot create the folder {}: {}", folder_, error.message()));
  try {
    const std::string file = disk_path(record_file);
    prepare_folder(std::string(folder_of(file)));
    record_ = std::make_unique<WriteRecord>(file);
  } catch (const Error& failure) {
    throw PathError(failure.what());
  }
}

OutputFolder::~OutputFolder() {
  std::error_code ignored;
  if (!scratch_.empty()) fs::remove_all(to_path(scratch_), ignored);
}

void OutputFolder::protect(const std::vector<assets::Input>& inputs) {
  for (const assets::Input& input : inputs) {
    const bool holds_output = input.file.empty() && path_below(folder_, input.folder);
    if (!holds_output) protected_paths_.insert(input.file.empty() ? input.folder : input.file);
  }
}

std::string OutputFolder::resource_path(std::string_view path) const {
  if (path.starts_with(resource_scheme)) return std::string(path);
  return std::string(resource_scheme) + join(path_below(folder_, project_).value(), path);
}

std::string OutputFolder::disk_path(std::string_view path) const { return resolve_resource(path, project_, folder_); }

std::string OutputFolder::make_scratch_folder() {
  std::error_code error;
  if (scratch_.empty()) {
    scratch_ = disk_path(".shaderferry-scratch");
    fs::remove_all(to_path(scratch_), error);  // what a killed run left
  }
  std::string folder = join(scratch_, std::to_string(++scratch_count_));
  if (!fs::create_directories(to_path(folder), error)) fail_write(folder, error.message());
  return folder;
}

bool OutputFolder::prepare_folder(const std::string& folder) {
  if (folder == folder_ || folder == project_) return is_new_ && folder == folder_;
  return folders_.get(folder, [&] {
    prepare_folder(std::string(folder_of(folder)));
    std::error_code error;
    if (fs::create_directory(to_path(folder), error)) return true;
    if (error) fail_write(folder, error.message());
    const std::string& bound = path_below(folder, folder_) ? folder_ : project_;
    if (fs::is_symlink(to_path(folder), error) &&
        !path_below(assets::to_utf8(fs::canonical(to_path(folder), error)), bound)) {
      fail_write(folder, "it is a link that leads out of the output folder");
    }
    return false;
  });
}

std::string OutputFolder::place(std::string_view path, const Content& content, Diagnostics& diagnostics) {
  std::string resource = resource_path(path);
  const std::string file = disk_path(path);
  const bool is_text = assets::kind_of(path) != assets::AssetKind::texture;
  const std::optional<uint64_t> hash = content.hash(is_text);
  if (!hash) assets::fail_read();
  for (std::string_view at = file, below; at != below; below = at, at = folder_of(at)) {
    if (protected_paths_.contains(at)) fail_write(file, "it is an input");
  }

  std::error_code ignored;
  const bool is_new_folder = prepare_folder(std::string(folder_of(file)));
  const fs::file_status status = is_new_folder ? fs::file_status() : fs::symlink_status(to_path(file), ignored);
  if (fs::exists(status)) {
    const auto present = fs::is_regular_file(status) ? Content{.file = file}.hash(is_text) : std::nullopt;
    if (present == hash) {
      record(resource, *hash);
      ++unchanged_;
      return resource;
    }
    if (!force_ && !(present && is_recorded(resource, *present))) {
      const bool is_ours = record_->knows(resource);
      const bool is_current = is_recorded(resource, *hash);
      const std::string_view why = !is_ours     ? "was not written by shaderferry"
                                   : is_current ? "was edited"
                                                : "was edited, and lacks this run's changes";
      report(diagnostics, {is_current ? Severity::note : Severity::warning, "file-kept",
                           fmt::format("{} {}. It is kept; --force replaces it.", resource, why)});
      ++kept_;
      return resource;
    }
  }
  record(resource, *hash);
  try {
    fs::exists(status) ? replace_whole(file, content) : create_whole(file, content);
  } catch (const Error&) {
    record_->take_back(resource);
    throw;
  }
  if (is_text && content.file.empty()) remember(resource, content.bytes);
  ++written_;
  return resource;
}

std::string OutputFolder::write(std::string_view path, std::string_view bytes, Diagnostics& diagnostics) {
  return place(path, {.bytes = bytes}, diagnostics);
}

std::string OutputFolder::copy(std::string_view path, const std::string& source, Diagnostics& diagnostics) {
  return place(path, {.file = source}, diagnostics);
}

void OutputFolder::remember(const std::string& resource, std::string_view text) {
  constexpr size_t most_remembered = size_t{4} << 20;
  const std::lock_guard lock(texts_mutex_);
  if (texts_size_ + text.size() > most_remembered) return;
  texts_size_ += text.size();
  texts_[resource] = text;
}

std::string OutputFolder::read_start(const std::string& resource, size_t count) const {
  const auto found = texts_.find(resource);
  return found != texts_.end() ? found->second.substr(0, count)
                               : assets::read_start(disk_path(resource), count).value_or("");
}

bool OutputFolder::confirm(std::string_view path) {
  const std::optional<uint64_t> present = hash_of_file(disk_path(path));
  if (!present || !is_recorded(resource_path(path), *present)) return false;
  record(resource_path(path), *present);
  ++unchanged_;
  return true;
}

void OutputFolder::replace(std::string_view path, std::string_view bytes) {
  const std::string file = disk_path(path);
  if (prepare_folder(std::string(folder_of(file))) || assets::read_start(file, bytes.size() + 1) != bytes) {
    replace_whole(file, {.bytes = bytes});
  }
}

void OutputFolder::replace(std::string_view path, const Producer& produce) {
  const std::string file = disk_path(path);
  prepare_folder(std::string(folder_of(file)));
  const Content content{.produce = &produce};
  const std::optional<uint64_t> present = hash_of_file(file);
  if (!present || present != content.hash(false)) replace_whole(file, content);
}

void OutputFolder::finish() { replace(record_file, record_->finish()); }

}  // namespace shaderferry::project
