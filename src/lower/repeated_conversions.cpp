#include <map>
#include <vector>

#include "base/text.h"
#include "ir/builder.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {
using namespace ir;
namespace {

struct Repeat {
  std::vector<Expr**> places;
  size_t first_statement = 0;
};

bool converts_input(const Expr* expr) {
  if (!expr->is(Intrinsic::flip_v) && !expr->is(Intrinsic::mirror) && !expr->is(Intrinsic::read_color)) return false;
  return expr->args.size() == 1 && (expr->args[0]->reads(Storage::builtin) || expr->args[0]->reads(Storage::uniform));
}

}  // namespace

void name_repeated_conversions(Module& module, Function& function) {
  Block& body = function.body;
  std::map<std::pair<uint32_t, Intrinsic>, Repeat> repeats;  // by the ID of what is converted
  VariableMap<bool> is_written;
  for (size_t i = 0; i < body.size(); ++i) {
    walk(body[i], [&](Expr*& expr) {
      for_each_target(expr, [&](const Expr* target) { is_written[root_variable(target)] = true; });
      if (!converts_input(expr)) return;
      const size_t start = i > 0 && is_loop_header(body, i - 1) ? i - 1 : i;
      repeats.try_emplace({expr->args[0]->variable->id, expr->intrinsic}, Repeat{{}, start})
          .first->second.places.push_back(&expr);
    });
  }

  const Builder build(module);
  std::multimap<size_t, Stmt*> declarations;
  for (const auto& [key, repeat] : repeats) {
    Expr* value = *repeat.places.front();
    const Variable* input = value->args[0]->variable;
    if (repeat.places.size() < 2 || is_written[input]) continue;
    const std::string name = input->name == "VERTEX" ? "position" : to_snake_case(input->name);
    Variable* named = build.temporary(module.keep(name), value->type);
    declarations.emplace(repeat.first_statement, build.declare(named, value));
    for (Expr** place : repeat.places) *place = build.read(named);
  }
  for (auto each = declarations.rbegin(); each != declarations.rend(); ++each) {
    const auto& [position, declaration] = *each;
    move_heading(module, body[position], declaration);
    body.insert(body.begin() + static_cast<ptrdiff_t>(position), declaration);
  }
}

}  // namespace shaderferry::lower
