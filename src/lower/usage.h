#pragma once

#include "ir/variable_map.h"

namespace shaderferry::lower {

/// How one function uses a variable. Statements have even positions, counted in the order of walk_statements(); what a
/// statement assigns is written at the odd position after it.
struct Usage {
  ir::Stmt* declaration = nullptr;
  int reads = 0;
  int whole_reads = 0;            // not through a swizzle
  int last_read = -1;             // moved to the end of any loop that repeats the read but not the declaration
  int first_mention = INT32_MAX;  // apart from the declaration
  int last_mention = -1;
  std::vector<int> writes;  // in order
  uint8_t written_lanes = 0;
  bool is_written_by_call = false;
  bool is_read_in_inner_loop = false;
  bool is_read_in_inner_block = false;
  int loop_depth = 0;
  int block_depth = 0;

  bool is_written_between(int after, int up_to) const;

  /// Its first value, if it has one and never gets another. Else null.
  ir::Expr* only_value() const { return writes.empty() && declaration ? declaration->expr : nullptr; }
};

using Usages = ir::VariableMap<Usage>;

Usages find_usages(const ir::Function& function);

/// The number of positions that a statement and those inside it take.
int position_count(const ir::Stmt* stmt);

}  // namespace shaderferry::lower
