// Keeps the author's comments and blank lines in place while passes move statements.
#pragma once

#include "ir/ir.h"

namespace shaderferry::ir {

/// Gives the comments of a statement that is going away to one that takes its place.
void move_comments(Module& module, const Stmt* from, Stmt* to);

/// Gives the gap and the comment above a statement to one that is put before it.
void move_heading(Module& module, Stmt* from, Stmt* to);

}  // namespace shaderferry::ir
