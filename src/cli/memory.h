#pragma once

namespace shaderferry::cli {

/// Fresh pages are slow to come by. By default glibc asks for them 4 KB at a time, and hands large blocks straight
/// back.
void prepare_heap();

}  // namespace shaderferry::cli
