#pragma once

#include <chrono>
#include <string_view>

namespace shaderferry::cli {

/// A counter on one line, which shows only on a terminal and once a run has lasted a moment.
class Progress {
 public:
  /// With `is_for_program`, plain lines go to stdout instead.
  Progress(bool is_for_program, std::string_view activity) : is_for_program_(is_for_program), activity_(activity) {}

  void show(size_t done, size_t total);
  void clear();

 private:
  bool is_for_program_;
  std::string_view activity_;
  bool is_showing_ = false;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace shaderferry::cli
