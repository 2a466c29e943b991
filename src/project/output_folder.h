// Writing into a Godot project that its user also works in.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "assets/asset.h"
#include "base/diagnostic.h"
#include "base/memo.h"
#include "project/content.h"
#include "project/write_record.h"

namespace shaderferry::project {

/// A record of each file's hash tells our own files from edited and foreign ones, which are kept. A hash joins the
/// record before its file appears, and a file appears whole, so a run may be killed at any moment.
///
/// Paths are relative to the output folder, or start with res://. Safe to use from several threads.
class OutputFolder {
 public:
  /// Creates the folder, given by its absolute path. Throws PathError.
  OutputFolder(std::string folder, bool force);
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  /// No write reaches these inputs, even by force.
  void protect(const std::vector<assets::Input>& inputs);

  /// The Godot project: the output folder, or the one above it that has a project.godot.
  const std::string& project() const { return project_; }
  std::string resource_path(std::string_view path) const;
  std::string disk_path(std::string_view path) const;

  /// An empty folder on the same disk, which Godot ignores and which goes when the run ends. Not for several threads.
  std::string make_scratch_folder();

  /// Returns the resource path. Reports a file that had to be kept, and throws Error if the write fails.
  std::string write(std::string_view path, std::string_view bytes, Diagnostics& diagnostics);

  /// The same, for a file of any size on disk.
  std::string copy(std::string_view path, const std::string& source, Diagnostics& diagnostics);

  /// The start of a text file, or nothing. Not while other threads write.
  std::string read_start(const std::string& resource, size_t count) const;

  /// Whether the file is there as an earlier run wrote it. If so, it counts as written again.
  bool confirm(std::string_view path);

  /// Whether this run wrote or confirmed the file.
  bool is_ours(std::string_view path) const { return record_->has_added(resource_path(path)); }

  /// Writes whatever is there. For the report, and for files in which only our own entries were changed.
  void replace(std::string_view path, std::string_view bytes);
  void replace(std::string_view path, const Producer& produce);

  /// The record also serves for entries within files. A key is one line.
  bool is_recorded(const std::string& key, uint64_t hash) const { return record_->holds(key, hash); }
  void record(const std::string& key, uint64_t hash) { record_->add(key, hash); }

  /// Drops what the record holds about earlier contents.
  void finish();

  size_t written() const { return written_; }
  size_t unchanged() const { return unchanged_; }
  size_t kept() const { return kept_; }

 private:
  std::string place(std::string_view path, const Content& content, Diagnostics& diagnostics);
  void remember(const std::string& resource, std::string_view text);
  bool prepare_folder(const std::string& folder);

  std::string folder_;
  std::string project_;
  std::string scratch_;
  bool force_;
  bool is_new_ = false;  // this run created the folder
  std::set<std::string, std::less<>> protected_paths_;
  Memo<std::string, bool> folders_;  // whether this run created it
  std::unique_ptr<WriteRecord> record_;

  std::mutex texts_mutex_;
  std::unordered_map<std::string, std::string> texts_;  // the first that this run wrote, which spares reading them back
  size_t texts_size_ = 0;

  int scratch_count_ = 0;
  std::atomic<size_t> written_ = 0;
  std::atomic<size_t> unchanged_ = 0;
  std::atomic<size_t> kept_ = 0;
};

}  // namespace shaderferry::project
