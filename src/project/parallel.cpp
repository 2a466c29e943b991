#include "project/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

namespace shaderferry::project {

void with_threads(int threads, const std::function<void()>& work) {
  constexpr size_t stack_size = size_t{16} << 20;
  const tbb::global_control stack(tbb::global_control::thread_stack_size, stack_size);
  std::optional<tbb::global_control> limit;
  if (threads > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
  work();
}

size_t thread_count() {
  return std::min<size_t>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism),
                          tbb::this_task_arena::max_concurrency());
}

void for_each_in_parallel(size_t count, const std::function<void(size_t)>& body) {
  const size_t threads = count > 1 ? std::min(count, thread_count()) : 1;
  if (threads == 1) {  // one small file never pays for starting threads
    for (size_t i = 0; i < count; ++i) body(i);
    return;
  }

  // Each thread takes the next number. Ranges that are split beforehand leave one thread with all the long jobs.
  thread_local bool is_in_loop = false;
  std::atomic<size_t> next = 0;
  const auto take_turns = [&](size_t) {
    const bool was_in_loop = std::exchange(is_in_loop, true);
    for (size_t i = next++; i < count; i = next++) body(i);
    is_in_loop = was_in_loop;
  };
  const auto run = [&] { tbb::parallel_for(size_t{0}, threads, take_turns, tbb::simple_partitioner()); };
  // A thread that waits for an inner loop must not start another outer job, whose memory would add to this one's.
  is_in_loop ? tbb::this_task_arena::isolate(run) : run();
}

}  // namespace shaderferry::project
