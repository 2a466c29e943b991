#include "cli/progress.h"

#include <fmt/format.h>

#include <cstdlib>

#include "cli/terminal.h"

namespace shaderferry::cli {

void Progress::show(size_t done, size_t total) {
  using std::chrono_literals::operator""ms;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_ < 200ms && !(is_for_program_ && done == total)) return;
  last_ = now;
  if (is_for_program_) {
    fmt::print("progress {} {}\n", done, total);
    std::fflush(stdout);
  } else if (is_on_terminal()) {
    fmt::print(stderr, "\r{}: {} of {}", activity_, done, total);
    is_showing_ = true;
  }
}

void Progress::clear() {
  if (is_showing_) fmt::print(stderr, "\r{:40}\r", "");
  is_showing_ = false;
}

}  // namespace shaderferry::cli
