#include "graph/sub_graph_files.h"

#include "graph/graph.h"

namespace shaderferry::graph {

std::shared_ptr<const Graph> SubGraphFiles::parsed(const unity::SourcePointer& file) const {
  std::unique_lock lock(mutex_);
  if (const auto known = graphs_.find(file); known != graphs_.end()) return known->second;
  lock.unlock();
  std::unique_ptr<Graph> graph = parse_graph(*file);
  graph->store.shrink();
  lock.lock();

  constexpr size_t most_kept = size_t{2} << 20;
  if (text_size_ > most_kept) {
    graphs_.clear();
    text_size_ = 0;
  }
  text_size_ += file->text.size();
  return graphs_[file] = std::move(graph);
}

}  // namespace shaderferry::graph
