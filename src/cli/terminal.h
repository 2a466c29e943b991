// What people see in the terminal. Diagnostics and progress go to stderr, and the summary to stdout.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "project/convert.h"

namespace shaderferry::cli {

/// Has a Windows console read our output as other terminals do: as UTF-8, with colours.
void prepare_terminal();

/// Text from the user's files, with the control characters that would steer a terminal replaced.
std::string printable(std::string_view text);

/// "1 file", "2 files"
std::string counted(size_t count, std::string_view noun);

/// Each with its source line underlined.
void print_diagnostics(const project::Result& result, Severity least);

void print_summary(const project::Result& result);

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
