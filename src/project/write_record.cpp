#include "project/write_record.h"

#include <fmt/format.h>

#include <charconv>

#include "base/text.h"

namespace shaderferry::project {
namespace {

std::string record_line(std::string_view key, uint64_t hash) { return fmt::format("{:016x} {}\n", hash, key); }

}  // namespace

WriteRecord::WriteRecord(std::string file) : file_(std::move(file)) {
  std::error_code ignored;
  if (std::filesystem::is_symlink(assets::to_path(file_), ignored)) assets::fail_write(file_, "it is a link");
  const std::string text = assets::read_start(file_, std::string::npos).value_or("");
  for (std::string_view line : split(text, '\n')) {
    constexpr size_t digits = 16;
    if (line.ends_with('\r')) line.remove_suffix(1);
    uint64_t hash = 0;
    if (line.size() <= digits || std::from_chars(line.data(), &line[digits], hash, 16).ptr != &line[digits]) continue;
    old_hashes_[std::string(line.substr(digits + 1))].insert(hash);
  }
  journal_ = assets::open_file(file_, "ab");
  if (!journal_) assets::fail_write(file_, assets::last_system_error());
  if (!text.empty() && !text.ends_with('\n')) std::fputc('\n', journal_.get());
}

bool WriteRecord::holds(const std::string& key, uint64_t hash) const {
  const auto found = old_hashes_.find(key);
  return found != old_hashes_.end() && found->second.contains(hash);
}

void WriteRecord::add(const std::string& key, uint64_t hash) {
  if (!holds(key, hash)) {
    const std::string line = record_line(key, hash);
    if (std::fwrite(line.data(), 1, line.size(), journal_.get()) != line.size())
      assets::fail_write(file_, assets::last_system_error());
  }
  const std::lock_guard lock(mutex_);
  new_hashes_[key] = hash;
}

void WriteRecord::take_back(const std::string& key) {
  const std::lock_guard lock(mutex_);
  new_hashes_.erase(key);
}

bool WriteRecord::has_added(const std::string& key) const {
  const std::lock_guard lock(mutex_);
  return new_hashes_.contains(key);
}

std::string WriteRecord::finish() {
  journal_.reset();
  for (const auto& [key, hash] : new_hashes_) old_hashes_[key] = {hash};
  std::string text;
  for (const auto& [key, hashes] : old_hashes_) {
    for (const uint64_t hash : hashes) text += record_line(key, hash);
  }
  return text;
}

}  // namespace shaderferry::project
