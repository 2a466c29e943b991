#pragma once

#include <functional>

namespace shaderferry::project {

/// Runs `work` with that many threads for its loops; with 0, one for each core.
void with_threads(int threads, const std::function<void()>& work);

/// How many threads a loop may use here.
size_t thread_count();

/// Calls `body` with each number below `count`. Loops may nest.
void for_each_in_parallel(size_t count, const std::function<void(size_t)>& body);

}  // namespace shaderferry::project
