// What earlier runs wrote, by which we tell our own files from edited and foreign ones. docs/report.md has the format.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "assets/files.h"

namespace shaderferry::project {

/// A hash for each key, which is one line: a res:// path, or a name for an entry within a file. Safe to use from
/// several threads.
class WriteRecord {
 public:
  /// Reads the file and keeps it open to add to. Throws Error, as does add().
  explicit WriteRecord(std::string file);

  /// These two are about earlier runs.
  bool knows(const std::string& key) const { return old_hashes_.contains(key); }
  bool holds(const std::string& key, uint64_t hash) const;

  /// The hash is on disk at once, beside the earlier ones, so it can be added before its file appears.
  void add(const std::string& key, uint64_t hash);

  /// For a file that could not be written after all, and so still has its earlier content.
  void take_back(const std::string& key);

  bool has_added(const std::string& key) const;

  /// Closes the file, and gives what it should hold from now on: without the hashes that this run has replaced.
  std::string finish();

 private:
  std::string file_;
  std::map<std::string, std::set<uint64_t>> old_hashes_;  // constant during the run
  assets::File journal_;

  mutable std::mutex mutex_;
  std::map<std::string, uint64_t> new_hashes_;
};

}  // namespace shaderferry::project
