// Running another program. Like all of src/engine and src/preview, this is not part of the core library.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace shaderferry::engine {

struct ProcessOptions {
  /// The program is killed once it has shown no sign of life for this long. Zero waits for ever.
  std::chrono::seconds patience{0};
  /// Gets each line of the program's output and of its errors, and returns whether that is a sign of life.
  std::function<bool(std::string_view line)> on_line;
  /// Called a few times a second.
  std::function<void()> on_idle;
};

struct ProcessEnd {
  enum class Kind { exited, not_started, crashed, hung };
  Kind kind = Kind::exited;
  int status = 0;
  std::string reason;  // why it did not start

  bool is_success() const { return kind == Kind::exited && status == 0; }
};

/// No shell is involved. If the user interrupts us, the program is killed and this throws.
ProcessEnd run_process(const std::vector<std::string>& command, const ProcessOptions& options);

}  // namespace shaderferry::engine
