#include "engine/process.h"

#include <fmt/core.h>
#include <uv.h>

#include <array>
#include <csignal>
#include <exception>
#include <stdexcept>

namespace shaderferry::engine {
namespace {

using Clock = std::chrono::steady_clock;

/// One program and the event loop that watches it. libuv's callbacks find it through the loop.
class Watcher {
 public:
  explicit Watcher(const ProcessOptions& options) : options_(options) {
    uv_loop_init(&loop_);
    loop_.data = this;
  }
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  ~Watcher() {
    uv_walk(
        &loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  ProcessEnd run(std::vector<std::string> command) {
    if (const int error = spawn(command)) return {ProcessEnd::Kind::not_started, 0, uv_strerror(error)};
    for (Pipe& pipe : pipes_) uv_read_start(pipe.stream(), lend_buffer, on_read);
    constexpr int tick_milliseconds = 200;
    uv_timer_init(&loop_, &timer_);
    uv_timer_start(&timer_, on_tick, tick_milliseconds, tick_milliseconds);
    for (size_t i = 0; i < interruptions_.size(); ++i) {
      uv_signal_init(&loop_, &interruptions_[i]);
      uv_signal_start(&interruptions_[i], on_interruption, std::array{SIGINT, SIGTERM}[i]);
    }
    uv_run(&loop_, UV_RUN_DEFAULT);
    if (failure_) std::rethrow_exception(failure_);
    return end_;
  }

 private:
  struct Pipe {
    uv_pipe_t handle{};
    std::string pending;
    bool is_finished = false;

    uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(&handle); }
  };

  template <typename Handle>
  static Watcher& of(Handle* handle) {
    return *static_cast<Watcher*>(handle->loop->data);
  }

  int spawn(std::vector<std::string>& command) {
    std::vector<char*> arguments(command.size() + 1);
    for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    std::array<uv_stdio_container_t, 3> streams{};
    for (size_t i = 0; i < pipes_.size(); ++i) {
      uv_pipe_init(&loop_, &pipes_[i].handle, 0);
      pipes_[i].handle.data = &pipes_[i];
      streams[i + 1].flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE);
      streams[i + 1].data.stream = pipes_[i].stream();
    }
    uv_process_options_t options{};
    options.exit_cb = on_exit;
    options.file = arguments[0];
    options.args = arguments.data();
    options.stdio_count = streams.size();
    options.stdio = streams.data();
    return uv_spawn(&loop_, &process_, &options);
  }

  /// No exception may pass through libuv, so it waits until the program has ended.
  void guard(const std::function<void()>& work) {
    try {
      if (!failure_) work();
    } catch (...) {
      failure_ = std::current_exception();
      kill();
    }
  }

  void kill() {
    if (!has_exited_) uv_process_kill(&process_, SIGKILL);
  }

  void stop_if_finished() {
    if (has_exited_ && pipes_[0].is_finished && pipes_[1].is_finished) uv_stop(&loop_);
  }

  void deliver_lines(std::string& pending) {
    size_t start = 0;
    for (size_t end = 0; (end = pending.find('\n', start)) != std::string::npos; start = end + 1) {
      std::string_view line = std::string_view(pending).substr(start, end - start);
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (options_.on_line(line)) last_sign_ = Clock::now();
    }
    pending.erase(0, start);
  }

  static void lend_buffer(uv_handle_t* handle, size_t, uv_buf_t* buffer) {
    *buffer = uv_buf_init(of(handle).buffer_.data(), of(handle).buffer_.size());
  }

  static void on_read(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
    Pipe& pipe = *static_cast<Pipe*>(stream->data);
    pipe.is_finished = count < 0;
    if (count > 0) pipe.pending.append(buffer->base, count);
    if (pipe.is_finished && !pipe.pending.empty()) pipe.pending += '\n';
    Watcher& self = of(stream);
    self.guard([&] { self.deliver_lines(pipe.pending); });
    self.stop_if_finished();
  }

  static void on_exit(uv_process_t* process, int64_t status, int signal) {
    constexpr int64_t first_windows_exception = 0xC0000000;
    Watcher& self = of(process);
    self.has_exited_ = true;
    self.last_sign_ = Clock::now();
    self.end_.status = static_cast<int>(status);
    const bool has_crashed = signal != 0 || status >= first_windows_exception;
    if (has_crashed && self.end_.kind != ProcessEnd::Kind::hung) self.end_.kind = ProcessEnd::Kind::crashed;
    self.stop_if_finished();
  }

  static void on_tick(uv_timer_t* timer) {
    Watcher& self = of(timer);
    const auto silence = Clock::now() - self.last_sign_;
    if (self.has_exited_) {
      // A child of the program may hold the pipes open.
      if (silence > std::chrono::seconds(1)) uv_stop(&self.loop_);
    } else if (self.options_.patience.count() > 0 && silence > self.options_.patience) {
      self.end_.kind = ProcessEnd::Kind::hung;
      self.kill();
    } else if (self.options_.on_idle) {
      self.guard(self.options_.on_idle);
    }
  }

  static void on_interruption(uv_signal_t* handle, int) {
    of(handle).guard([] { throw std::runtime_error("interrupted"); });
  }

  const ProcessOptions& options_;
  uv_loop_t loop_{};
  uv_process_t process_{};
  uv_timer_t timer_{};
  std::array<uv_signal_t, 2> interruptions_{};
  std::array<Pipe, 2> pipes_;
  std::array<char, 16384> buffer_{};
  Clock::time_point last_sign_ = Clock::now();
  bool has_exited_ = false;
  ProcessEnd end_;
  std::exception_ptr failure_;
};

}  // namespace

ProcessEnd run_process(const std::vector<std::string>& command, const ProcessOptions& options) {
  return Watcher(options).run(command);
}

}  // namespace shaderferry::engine
