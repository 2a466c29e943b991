#include "project/output_folder.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <optional>

#include "base/text.h"
#include "project/convert.h"

namespace shaderferry::project {
namespace {

namespace fs = std::filesystem;
using assets::folder_of;
using assets::join;
using assets::to_path;

constexpr std::string_view resource_scheme = "res://";
constexpr std::string_view record_file = "res://.shaderferry/written.txt";

[[noreturn]] void fail_write(std::string_view path, std::string_view reason) {
  throw Error("write-failed", fmt::format("{} cannot be written: {}.", path, reason));
}

std::string record_line(std::string_view key, uint64_t hash) { return fmt::format("{:016x} {}\n", hash, key); }

}  // namespace

uint64_t hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

/// Bytes in memory, or a file or a producer that gives them a piece at a time.
class Content {
 public:
  std::string_view bytes;
  std::string file;
  const Producer* produce = nullptr;

  bool for_each_piece(const std::function<bool(std::string_view)>& use) const {
    if (produce != nullptr) return for_each_batch(use);
    if (file.empty()) return use(bytes);
    const assets::File stream = assets::is_file(file) ? assets::open_file(file, "rb") : nullptr;
    if (!stream) return false;
    std::array<char, piece_size> buffer;
    while (std::feof(stream.get()) == 0) {
      const size_t size = std::fread(buffer.data(), 1, buffer.size(), stream.get());
      if (std::ferror(stream.get()) != 0 || !use({buffer.data(), size})) return false;
    }
    return true;
  }

  /// With `is_text`, line ends do not count: Git may change them at a checkout.
  std::optional<uint64_t> hash(bool is_text) const {
    XXH3_state_t state;
    XXH3_64bits_reset(&state);
    const auto add = [&](std::string_view piece) {
      return XXH3_64bits_update(&state, piece.data(), piece.size()) == 0;
    };
    const auto add_text = [&](std::string_view piece) {
      return piece.find('\r') == std::string_view::npos ? add(piece) : add(replace_all(piece, "\r", ""));
    };
    if (!(is_text ? for_each_piece(add_text) : for_each_piece(add))) return std::nullopt;
    return XXH3_64bits_digest(&state);
  }

 private:
  static constexpr size_t piece_size = size_t{1} << 16;

  bool for_each_batch(const std::function<bool(std::string_view)>& use) const {
    std::string batch;
    bool is_well = true;
    (*produce)([&](std::string_view piece) {
      if (batch.append(piece).size() < piece_size) return;
      is_well = is_well && use(batch);
      batch.clear();
    });
    return is_well && use(batch);
  }
};

std::string find_godot_project(const std::string& folder) {
  for (std::string_view at = folder, below; at != below && !at.empty(); below = at, at = folder_of(at)) {
    if (assets::is_file(join(at, "project.godot"))) return std::string(at);
  }
  return folder;
}

std::optional<uint64_t> hash_of_file(const std::string& path) { return Content{.file = path}.hash(false); }

OutputFolder::OutputFolder(std::string folder, bool force)
    : folder_(std::move(folder)), project_(find_godot_project(folder_)), force_(force) {
  std::error_code error;
  fs::create_directories(to_path(folder_), error);
  if (error) throw PathError(fmt::format("cannot create the folder {}: {}", folder_, error.message()));
  try {
    load_record();
  } catch (const Error& failure) {
    throw PathError(failure.what());
  }
}

OutputFolder::~OutputFolder() {
  std::error_code ignored;
  if (!scratch_.empty()) fs::remove_all(to_path(scratch_), ignored);
}

void OutputFolder::load_record() {
  const std::string file = disk_path(record_file);
  prepare_folder(std::string(folder_of(file)));
  std::error_code ignored;
  if (fs::is_symlink(to_path(file), ignored)) fail_write(file, "it is a link");
  const std::string text = assets::read_start(file, std::string::npos).value_or("");
  for (std::string_view line : split(text, '\n')) {
    constexpr size_t digits = 16;
    if (line.ends_with('\r')) line.remove_suffix(1);
    uint64_t hash = 0;
    if (line.size() <= digits || std::from_chars(line.data(), &line[digits], hash, 16).ptr != &line[digits]) continue;
    old_hashes_[std::string(line.substr(digits + 1))].insert(hash);
  }
  journal_ = assets::open_file(file, "ab");
  if (!journal_) fail_write(file, assets::last_system_error());
  if (!text.empty() && !text.ends_with('\n')) std::fputc('\n', journal_.get());
}

void OutputFolder::protect(const std::vector<assets::Input>& inputs) {
  for (const assets::Input& input : inputs) {
    const bool holds_output = input.file.empty() && assets::path_below(folder_, input.folder);
    if (!holds_output) protected_paths_.push_back(input.file.empty() ? input.folder : input.file);
  }
}

std::string OutputFolder::resource_path(std::string_view path) const {
  if (path.starts_with(resource_scheme)) return std::string(path);
  return std::string(resource_scheme) + join(assets::path_below(folder_, project_).value(), path);
}

std::string OutputFolder::disk_path(std::string_view path) const {
  return path.starts_with(resource_scheme) ? join(project_, path.substr(resource_scheme.size())) : join(folder_, path);
}

std::string OutputFolder::make_scratch_folder() {
  const std::lock_guard lock(mutex_);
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
  if (folder == folder_ || folder == project_) return false;
  return folders_.get(folder, [&] {
    prepare_folder(std::string(folder_of(folder)));
    std::error_code error;
    if (fs::create_directory(to_path(folder), error)) return true;
    if (error) fail_write(folder, error.message());
    const std::string& bound = assets::path_below(folder, folder_) ? folder_ : project_;
    if (fs::is_symlink(to_path(folder), error) &&
        !assets::path_below(assets::to_utf8(fs::canonical(to_path(folder), error)), bound)) {
      fail_write(folder, "it is a link that leads out of the output folder");
    }
    return false;
  });
}

void OutputFolder::put(const std::string& file, const Content& content) {
  const std::string part = join(folder_of(file), fmt::format(".{}.part", assets::file_name_of(file)));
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
  fail_write(file, reason);
}

std::string OutputFolder::place(std::string_view path, const Content& content, Diagnostics& diagnostics) {
  std::string resource = resource_path(path);
  const std::string file = disk_path(path);
  const bool is_text = assets::kind_of(path) != assets::AssetKind::texture;
  const std::optional<uint64_t> hash = content.hash(is_text);
  if (!hash) throw Error("unreadable-file", fmt::format("The file cannot be read: {}.", assets::last_system_error()));
  const auto holds_file = [&](const std::string& input) { return assets::path_below(file, input).has_value(); };
  if (std::any_of(protected_paths_.begin(), protected_paths_.end(), holds_file)) fail_write(file, "it is an input");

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
      const bool is_ours = old_hashes_.contains(resource);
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
  {
    const std::lock_guard lock(mutex_);
    unfinished_.insert(resource);
  }
  record(resource, *hash);
  put(file, content);
  ++written_;
  const std::lock_guard lock(mutex_);
  unfinished_.erase(resource);
  return resource;
}

std::string OutputFolder::write(std::string_view path, std::string_view bytes, Diagnostics& diagnostics) {
  return place(path, {.bytes = bytes}, diagnostics);
}

std::string OutputFolder::copy(std::string_view path, const std::string& source, Diagnostics& diagnostics) {
  return place(path, {.file = source}, diagnostics);
}

bool OutputFolder::confirm(std::string_view path) {
  const std::optional<uint64_t> present = hash_of_file(disk_path(path));
  if (!present || !is_recorded(resource_path(path), *present)) return false;
  record(resource_path(path), *present);
  ++unchanged_;
  return true;
}

bool OutputFolder::is_ours(std::string_view path) {
  const std::lock_guard lock(mutex_);
  return new_hashes_.contains(resource_path(path));
}

void OutputFolder::replace(std::string_view path, std::string_view bytes) {
  const std::string file = disk_path(path);
  if (prepare_folder(std::string(folder_of(file))) || assets::read_start(file, bytes.size() + 1) != bytes) {
    put(file, {.bytes = bytes});
  }
}

void OutputFolder::replace(std::string_view path, const Producer& produce) {
  const std::string file = disk_path(path);
  prepare_folder(std::string(folder_of(file)));
  const Content content{.produce = &produce};
  const std::optional<uint64_t> present = hash_of_file(file);
  if (!present || present != content.hash(false)) put(file, content);
}

bool OutputFolder::is_recorded(const std::string& key, uint64_t hash) const {
  const auto found = old_hashes_.find(key);
  return found != old_hashes_.end() && found->second.contains(hash);
}

void OutputFolder::record(const std::string& key, uint64_t hash) {
  if (!is_recorded(key, hash)) {
    const std::string line = record_line(key, hash);
    if (std::fwrite(line.data(), 1, line.size(), journal_.get()) != line.size()) {
      fail_write(disk_path(record_file), assets::last_system_error());
    }
  }
  const std::lock_guard lock(mutex_);
  new_hashes_[key] = hash;
}

void OutputFolder::finish() {
  journal_.reset();
  for (const auto& [key, hash] : new_hashes_) {
    if (!unfinished_.contains(key)) old_hashes_[key] = {hash};
  }
  std::string text;
  for (const auto& [key, hashes] : old_hashes_) {
    for (const uint64_t hash : hashes) text += record_line(key, hash);
  }
  replace(record_file, text);
}

}  // namespace shaderferry::project
