// Godot's language is narrower than HLSL, and it miscompiles a few things that it accepts. Each rule says which.
#include <algorithm>
#include <bit>
#include <cmath>

#include "ir/builder.h"
#include "ir/evaluate.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/literals.h"
#include "lower/passes.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// What is known of a value's range.
struct Bounds {
  bool is_at_least_zero = false;
  bool is_at_most_one = false;
};

bool starts_with_minus(const Expr* expr) {
  while (is_access(expr->op)) expr = expr->args[0];
  return expr->op == Op::negate || (expr->op == Op::assign && expr->style == Style::prefix);
}

/// Whether it holds nothing but constants and operators.
bool is_worked_out_by_godot(const Expr* expr) {
  return !contains(expr, [](const Expr* part) {
    if (part->op != Op::variable) return part->op == Op::call || part->op == Op::intrinsic;
    return !part->reads(Storage::constant) && !(part->reads(Storage::local) && part->variable->value);
  });
}

bool has_continue(const Block& block) {
  return std::any_of(block.begin(), block.end(), [](const Stmt* stmt) {
    return stmt->kind == StmtKind::next ||
           (!stmt->is_loop() && (has_continue(stmt->body) || has_continue(stmt->other)));
  });
}

class Legalizer {
 public:
  Legalizer(Module& module, Library& library) : build_(module), library_(library) {}

  /// The helpers that this adds calls to are written so as to need only respelling.
  void add_helpers(Function& function) {
    function_ = &function;
    usages_.reset();
    walk(function.body, [&](Expr*& expr) { expr = with_helper(expr); });
    walk_statements(function.body, [&](Stmt* stmt) {
      if (stmt->kind == StmtKind::for_loop) legalize_header(stmt);
      if (stmt->kind != StmtKind::choose || stmt->body.empty()) return;
      // The last case may not run into the end of the switch.
      Block& last = stmt->body.back()->body;
      if (last.empty() || (last.back()->kind != StmtKind::leave && last.back()->kind != StmtKind::exit))
        last.push_back(build_.module.make_stmt(StmtKind::leave));
    });
  }

  void respell() {
    walk_reachable(stage_functions(build_.module), [&](Expr*& expr, const Function&) { expr = respelled(expr); });
  }

 private:
  Bounds bounds(const Expr* expr, int depth = 0) {
    constexpr int max_depth = 8;
    if (depth > max_depth) return {};
    const auto of = [&](size_t i) { return bounds(expr->args[i], depth + 1); };
    if (const auto number = expr->type.is_scalar() ? evaluate(expr) : uniform_number(expr))
      return {*number >= 0, *number <= 1};
    if (expr->reads(Storage::local)) {
      if (!usages_) usages_ = find_usages(*function_);
      const Expr* value = (*usages_)[expr->variable].only_value();
      return value ? bounds(value, depth + 1) : Bounds{};
    }
    if (expr->op == Op::swizzle || (expr->op == Op::construct && expr->args.size() == 1)) return of(0);
    if (expr->op == Op::subtract) return {uniform_number(expr->args[0]) == 1 && of(1).is_at_most_one, false};
    if (expr->op == Op::add || expr->op == Op::multiply || expr->op == Op::divide)
      return {of(0).is_at_least_zero && of(1).is_at_least_zero, false};
    if (expr->op != Op::intrinsic) return {};
    using enum Intrinsic;
    const Intrinsic which = expr->intrinsic;
    if (which == saturate || which == frac || which == step || which == smoothstep) return {true, true};
    if (which == max) return {of(0).is_at_least_zero || of(1).is_at_least_zero, false};
    return {which == abs || which == length || which == distance || which == sqrt || which == exp || which == pow,
            false};
  }

  /// Unity's compiler multiplies out a small whole power, so a negative base works there. In GLSL it is undefined.
  Expr* power(Expr* expr) {
    constexpr double max_multiplied = 16;
    Expr* base = expr->args[0];
    const Expr* scalar =
        expr->args[1]->op == Op::construct && expr->args[1]->args.size() == 1 ? expr->args[1]->args[0] : expr->args[1];
    const std::optional<double> exponent = evaluate(scalar);
    if (!exponent || *exponent != std::floor(*exponent) || *exponent < 2 || *exponent > max_multiplied ||
        bounds(base).is_at_least_zero)
      return expr;
    if (*exponent == 2 && is_cheap(base) && node_count(base) < 3)
      return build_.binary(Op::multiply, base, build_.clone(base));
    if (std::fmod(*exponent, 2) != 0) return library_.call("sf_odd_pow", {base, expr->args[1]});
    expr->args[0] = build_.intrinsic(Intrinsic::abs, {base});
    return expr;
  }

  Expr* with_helper(Expr* expr) {
    if (expr->op == Op::remainder) {
      // Godot has no % for floats, and for negative integers it differs by renderer.
      const bool is_safe =
          expr->type.base == Base::unsigned_integer ||
          (expr->type.is_whole() && bounds(expr->args[0]).is_at_least_zero && bounds(expr->args[1]).is_at_least_zero);
      return is_safe ? expr : library_.call(expr->type.is_whole() ? "sf_imod" : "fmod", {expr->args[0], expr->args[1]});
    }
    // It may be the corner of a conversion's matrix, which has only now become a literal.
    if (expr->op == Op::construct && expr->type.is_matrix()) return simplify_node(build_.module, expr);
    if (expr->op != Op::intrinsic) return expr;
    if (expr->is(Intrinsic::pow)) return power(expr);
    if (!inverse_conversion(expr->intrinsic) && !expr->is(Intrinsic::unpack_normal)) return expr;
    const std::string name(info(expr->intrinsic).hlsl_name);
    const auto simplify = [&](Expr*& part) { part = simplify_node(build_.module, part); };
    if (expr->args.empty()) {
      Expr* matrix = build_.construct(expr->type, {library_.value(build_.module.keep(name + "_matrix"))});
      walk(matrix, simplify);
      return matrix;
    }
    if (expr->is(Intrinsic::mirror))
      return library_.call(build_.module.mirrored_axis == 0 ? "sf_flip_x" : "sf_flip_z", {expr->args[0]});
    Expr* call = library_.call(build_.module.keep("sf_helper__" + name.substr(3)), {expr->args[0]});
    // A UI has one pixel to the unit, and that factor folds away.
    if (expr->is(Intrinsic::from_pixels) || expr->is(Intrinsic::to_pixels)) walk(call->function->body, simplify);
    return call;
  }

  /// `float(i) < count` becomes `i < int(ceil(count))`. A driver then sees that all pixels run the loop alike, which
  /// saves a fifth of the time on Mesa.
  void count_in_integers(Expr*& condition) {
    if (!condition || (condition->op != Op::less && condition->op != Op::less_equal)) return;
    const Expr* counter = condition->args[0];
    Expr* limit = condition->args[1];
    if (counter->op != Op::construct || counter->type != float_type || counter->args[0]->type != int_type ||
        !limit->reads(Storage::uniform))
      return;
    limit = build_.intrinsic(condition->op == Op::less ? Intrinsic::ceil : Intrinsic::floor, {limit});
    condition = build_.binary(condition->op, counter->args[0], build_.with_base(limit, Base::integer));
  }

  /// The condition must be an operator, and the step nothing but assignments.
  void legalize_header(Stmt* loop) {
    count_in_integers(loop->expr);
    if (loop->expr && !is_comparison(loop->expr->op) && loop->expr->op < Op::logical_and) {
      loop->expr = build_.binary(Op::equal, loop->expr, build_.constant(bool_type, 1));
    }
    const auto is_assignment = [](const Stmt* step) {
      return step->kind == StmtKind::evaluate && step->expr->op == Op::assign;
    };
    if (std::all_of(loop->other.begin(), loop->other.end(), is_assignment)) return;
    if (has_continue(loop->body)) {
      throw Error("unsupported-syntax",
                  "The step of a loop with `continue` can only assign; move the rest into the loop.",
                  build_.module.origin(loop->location));
    }
    loop->body.insert(loop->body.end(), loop->other.begin(), loop->other.end());
    loop->other.clear();
  }

  /// The IR's rows are Godot's columns, so mul(a, b) is b * a. Godot's own matrices come transposed, which cancels
  /// that.
  Expr* product(Expr* expr) {
    Expr* left = expr->args[0];
    Expr* right = expr->args[1];
    const auto is_turned = [](const Expr* side) { return side->is(Intrinsic::transpose) || side->type.is_vector(); };
    const auto plain = [](Expr* side) { return side->type.is_vector() ? side : side->args[0]; };
    const bool cancels = is_turned(left) && is_turned(right);
    Expr* result = build_.module.make_expr(Op::multiply, expr->type,
                                           cancels ? std::array{plain(left), plain(right)} : std::array{right, left});
    // Godot 4.6 crashes when it works out a mat4 times a vec4 by itself.
    if (expr->type == vector_type(4) && result->args[0]->type.is_matrix() && is_worked_out_by_godot(result)) {
      std::swap(result->args[0], result->args[1]);
      result->args[1] = build_.intrinsic(Intrinsic::transpose, {result->args[1]});
    }
    return cancels && expr->type.is_matrix() ? build_.intrinsic(Intrinsic::transpose, {result}) : result;
  }

  Expr* vector_select(Expr* expr) {
    if (expr->type.is_whole()) {  // mix() takes only floats
      std::vector<Expr*> lanes;
      for (int i = 0; i < expr->type.width; ++i) {
        const auto lane = [&](size_t arg) { return build_.lane(build_.clone(expr->args[arg]), i); };
        lanes.push_back(build_.select(lane(0), lane(1), lane(2)));
      }
      return build_.construct(expr->type, lanes);
    }
    const auto real = [&](size_t arg) { return build_.with_base(expr->args[arg], Base::real); };
    return build_.construct(expr->type, {build_.intrinsic(Intrinsic::lerp, {real(2), real(1), expr->args[0]})});
  }

  /// Godot takes a scalar in these places, where HLSL had it fill a vector.
  static void unsplat(Expr* expr, size_t first, size_t last) {
    const auto args = expr->args.subspan(first, last - first + 1);
    if (!std::all_of(args.begin(), args.end(), is_splat)) return;
    for (Expr*& arg : args) arg = arg->args[0];
  }

  Expr* respelled_intrinsic(Expr* expr) {
    switch (expr->intrinsic) {
      case Intrinsic::saturate:
        return build_.intrinsic(Intrinsic::clamp, {expr->args[0], build_.real(0), build_.real(1)});
      case Intrinsic::min:
      case Intrinsic::max:
        if (expr->args[0]->op == Op::construct && expr->args[0]->args.size() == 1)
          std::swap(expr->args[0], expr->args[1]);
        unsplat(expr, 1, 1);
        break;
      case Intrinsic::clamp: unsplat(expr, 1, 2); break;
      case Intrinsic::lerp: unsplat(expr, 2, 2); break;
      case Intrinsic::step: unsplat(expr, 0, 0); break;
      case Intrinsic::smoothstep: unsplat(expr, 0, 1); break;
      case Intrinsic::transpose: return expr->args[0]->is(Intrinsic::transpose) ? expr->args[0]->args[0] : expr;
      // Godot has these for vectors only.
      case Intrinsic::length:
        return expr->args[0]->type.is_scalar() ? build_.intrinsic(Intrinsic::abs, expr->args) : expr;
      case Intrinsic::normalize: return expr->type.is_scalar() ? build_.intrinsic(Intrinsic::sign, expr->args) : expr;
      case Intrinsic::dot:
        return expr->args[0]->type.is_scalar() ? build_.binary(Op::multiply, expr->args[0], expr->args[1]) : expr;
      case Intrinsic::distance:
        return expr->args[0]->type.is_scalar()
                   ? build_.intrinsic(Intrinsic::abs, {build_.binary(Op::subtract, expr->args[0], expr->args[1])})
                   : expr;
      case Intrinsic::any:
      case Intrinsic::all: return expr->args[0]->type.is_scalar() ? expr->args[0] : expr;
      default: break;
    }
    return expr;
  }

  Expr* respelled(Expr* expr) {
    if (expr->op == Op::constant && !survives_reprinting(expr->number)) {
      Expr* bits = build_.constant(uint_type, std::bit_cast<uint32_t>(static_cast<float>(expr->number)));
      bits->style = Style::hexadecimal;
      return build_.intrinsic(Intrinsic::uint_as_float, {bits});
    }
    if (expr->op == Op::intrinsic) return respelled_intrinsic(expr);
    if (expr->op == Op::assign && expr->compound == Op::assign && expr->args[0]->op == Op::variable &&
        expr->args[0]->variable->storage == Storage::builtin) {
      const Expr* value = expr->args[1];
      if (value->op >= Op::add && value->op <= Op::divide && is_same(value->args[0], expr->args[0]))
        return build_.assign(expr->args[0], value->args[1], value->op);
    }
    if (expr->op == Op::product) return product(expr);
    if (expr->op == Op::negate && expr->type.base == Base::unsigned_integer)
      return build_.binary(Op::subtract, build_.constant(uint_type, 0), expr->args[0]);
    if (expr->op == Op::negate && starts_with_minus(expr->args[0])) {  // Godot drops one of two signs in a row
      return build_.binary(Op::multiply, expr->args[0], build_.constant(expr->type.scalar(), -1));
    }
    if (expr->op == Op::select && expr->args[0]->type.is_vector()) return vector_select(expr);
    if (!expr->type.is_vector()) return expr;
    // Comparisons and logic work on whole vectors in Godot, or not at all.
    if (expr->op == Op::logical_not) return build_.intrinsic(Intrinsic::vector_not, expr->args);
    if (is_comparison(expr->op)) {
      return build_.intrinsic(static_cast<Intrinsic>(static_cast<int>(Intrinsic::less_than) +
                                                     static_cast<int>(expr->op) - static_cast<int>(Op::less)),
                              expr->args);
    }
    if (expr->op != Op::logical_and && expr->op != Op::logical_or) return expr;
    const auto real = [&](size_t arg) { return build_.with_base(expr->args[arg], Base::real); };
    return build_.construct(expr->type,
                            {build_.binary(expr->op == Op::logical_and ? Op::multiply : Op::add, real(0), real(1))});
  }

  Builder build_;
  Library& library_;
  Function* function_ = nullptr;
  std::optional<Usages> usages_;
};

}  // namespace

void legalize(Module& module, Library& library, std::span<Function* const> functions) {
  Legalizer legalizer(module, library);
  for (Function* function : functions) legalizer.add_helpers(*function);
  legalizer.respell();
}

}  // namespace shaderferry::lower
