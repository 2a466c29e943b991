#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "unity/sources.h"

namespace shaderferry::graph {

struct Graph;

/// Keeps the sub graphs that were parsed lately, since a project's graphs share them. Safe to use from several threads.
class SubGraphFiles {
 public:
  /// Throws Error.
  std::shared_ptr<const Graph> parsed(const unity::SourcePointer& file) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<unity::SourcePointer, std::shared_ptr<const Graph>> graphs_;
  mutable size_t text_size_ = 0;
};

}  // namespace shaderferry::graph
