#include "project/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <optional>

namespace shaderferry::project {

void with_threads(int threads, const std::function<void()>& work) {
  constexpr size_t stack_size = size_t{16} << 20;
  const tbb::global_control stack(tbb::global_control::thread_stack_size, stack_size);
  std::optional<tbb::global_control> limit;
  if (threads > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
  work();
}

void for_each_in_parallel(size_t count, const std::function<void(size_t)>& body) {
  if (count == 1) return body(0);  // one small file never pays for starting threads
  if (count == 0) return;
  // A thread that waits for an inner loop must not start another outer job, whose memory would add to this one's.
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(size_t{0}, count, body, tbb::simple_partitioner()); });
}

}  // namespace shaderferry::project
