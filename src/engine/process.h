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

/// Goes, with all that is in it, when the object does.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::string& path() const { return path_; }
  std::string path(std::string_view name) const;

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::string path_;
};

/// Creates the folders that it needs. The file appears whole or not at all.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace shaderferry::engine
