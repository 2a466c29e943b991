#include "ir/headings.h"

#include <utility>

namespace shaderferry::ir {

void move_comments(Module& module, const Stmt* from, Stmt* to) {
  to->follows_gap = to->follows_gap || from->follows_gap;
  if (to->trailing_comment.empty()) to->trailing_comment = from->trailing_comment;
  if (from->comment.empty() || from->comment == to->comment) return;
  to->comment =
      to->comment.empty() ? from->comment : module.keep(std::string(from->comment) + "\n" + std::string(to->comment));
}

void move_heading(Module& module, Stmt* from, Stmt* to) {
  const Stmt heading{.follows_gap = std::exchange(from->follows_gap, false),
                     .comment = std::exchange(from->comment, {})};
  move_comments(module, &heading, to);
}

}  // namespace shaderferry::ir
