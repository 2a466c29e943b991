// Each of the author's nodes is one statement of the IR. One that takes a few of Godot's own nodes becomes those, and
// any other becomes an Expression node that holds its code.
#include "visual/stage_sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "gdshader/printer.h"
#include "ir/builder.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "port/godot_text.h"
#include "visual/builtins.h"
#include "visual/expression_ports.h"
#include "visual/native_nodes.h"
#include "visual/steps.h"
#include "visual/wiring.h"

namespace shaderferry::visual {
namespace {

using ir::Expr;
using ir::Op;
using ir::Variable;

/// Past this many of Godot's nodes, the author would no longer know the one that they stand for.
constexpr int most_native_nodes = 3;

/// An expression, with the step that says what its variables hold.
struct Located {
  Expr* expr = nullptr;
  const Step* step = nullptr;
};

bool is_leading_swizzle(const Expr* expr) {
  return expr->op == Op::swizzle &&
         std::equal(expr->lanes.begin(), expr->lanes.begin() + expr->type.width, ir::Lanes{0, 1, 2, 3}.begin());
}

bool is_texture_read(const Expr* expr) {
  return expr->is(ir::Intrinsic::texture) || expr->is(ir::Intrinsic::texture_lod);
}

const Step* maker_of(const Step& step, Variable* variable) {
  const auto found = step.reads.find(variable);
  return found == step.reads.end() ? nullptr : found->second;
}

class StageTranslator {
 public:
  StageTranslator(const ShaderParts& parts, ir::Function& function, Sheet& sheet)
      : parts_(parts),
        build_(parts.module),
        builtins_(parts.type, sheet.stage),
        wiring_(sheet),
        flow_(find_flow(function, [this](const Variable& variable) { return is_wired(variable); })) {}

  void run() {
    std::vector<Destination> destinations;
    for (const auto& [variable, step] : flow_.last_writes)
      destinations.push_back({variable, result_of(*step, variable)});
    // Godot runs only what leads to an output, so a step that is there for its effect goes on the way to one.
    for (auto step = flow_.steps.rbegin(); step != flow_.steps.rend(); ++step) {
      if (!step->has_effect || expressions_.contains(&*step)) continue;
      if (destinations.empty()) destinations.push_back(unchanged_output());
      const Wire carried = wiring_.as_node(destinations[0].wire, nullptr);
      destinations[0].wire = statement_node(*step, &carried);
    }
    for (const Destination& destination : destinations) deliver(destination);
  }

 private:
  struct Destination {
    Variable* variable;
    Wire wire;
  };

  bool is_wired(const Variable& variable) const {
    return variable.storage == ir::Storage::varying ? has_varying_nodes(variable)
                                                    : builtins_.output_port(variable.name).has_value();
  }

  static SheetNode varying_node(std::string_view type, const Variable& varying) {
    return {type,
            {{"varying_name", string_literal(varying.name.substr(varying_prefix.size()))},
             {"varying_type", std::to_string(port_type(varying.type))}}};
  }

  /// A built-in that goes straight from its Input node to its output port.
  Destination unchanged_output() {
    const std::string_view name = builtins_.output_port("VERTEX") ? "VERTEX" : "NORMAL";
    if (!builtins_.output_port(name) || !builtins_.input_name(name))
      throw Error("visual-fallback", "one of its stages has no output");
    const ir::Type type = ir::vector_type(parts_.type == ShaderType::spatial ? 3 : 2);
    Variable* builtin = parts_.module.make_variable(name, type, ir::Storage::builtin);
    return {builtin, first_value(builtin, nullptr).value()};
  }

  void deliver(const Destination& destination) {
    const Variable& variable = *destination.variable;
    const Wire wire = wiring_.as_node(destination.wire, nullptr);
    if (variable.storage == ir::Storage::varying) {
      return wiring_.connect(wire, wiring_.add(varying_node("VaryingSetter", variable), nullptr), 0, variable.type);
    }
    const int port = builtins_.output_port(variable.name).value();
    wiring_.connect(wire, 0, port, variable.type);
    if (variable.type.width == 4) wiring_.connect(wiring_.lane(wire, 3, nullptr), 0, port + 1, ir::float_type);
  }

  const graph::Box* box_of(const Step& step) {
    const auto [known, is_new] = boxes_.try_emplace(&step);
    for (auto stmt = step.statements.rbegin(); is_new && known->second == nullptr && stmt != step.statements.rend();
         ++stmt) {
      const auto found = parts_.drawing.nodes.find(parts_.module.origin((*stmt)->location).node);
      if (found != parts_.drawing.nodes.end()) known->second = &found->second;
    }
    return known->second;
  }

  /// What a built-in, a varying or a uniform holds when the stage starts. Null if code has to name it.
  std::optional<Wire> first_value(Variable* variable, const graph::Box* box) {
    if (const auto shared = colors_.find(variable); shared != colors_.end()) return shared->second;
    if (const auto known = sources_.find({variable, box}); known != sources_.end()) return known->second;
    std::optional<SheetNode> node;
    if (variable->storage == ir::Storage::uniform) {
      node = parts_.parameters.node_for(variable);
    } else if (variable->storage == ir::Storage::varying && has_varying_nodes(*variable)) {
      node = varying_node("VaryingGetter", *variable);
    } else if (const auto name = builtins_.input_name(variable->name);
               name && variable->storage == ir::Storage::builtin) {
      node = {"Input", {{"input_name", string_literal(*name)}}};
    }
    if (!node) return std::nullopt;
    const bool is_color = node->type == "ColorParameter";
    const Wire wire = wiring_.add_source(std::move(*node), variable->type, box);
    return (is_color ? colors_[variable] : sources_[{variable, box}]) = wire;
  }

  Wire result_of(const Step& step, Variable* variable) {
    if (step.value == nullptr) {
      const int node = expressions_.contains(&step) ? expressions_[&step] : statement_node(step, nullptr).node;
      const auto port =
          static_cast<int>(std::find(step.writes.begin(), step.writes.end(), variable) - step.writes.begin());
      return {node, port, variable->type, variable->type, nullptr, true};
    }
    const Wire wire = wire_for({step.value, &step});
    const bool is_the_authors_constant = wire.literal != nullptr && box_of(step) != nullptr;
    return is_the_authors_constant ? wires_[step.value] = wiring_.as_node(wire, box_of(step)) : wire;
  }

  /// Looks through variables, and through a vector that was only padded, to where a value is made.
  static Located origin_of(Located at) {
    if (at.expr->op == Op::variable) {
      const Step* maker = maker_of(*at.step, at.expr->variable);
      return maker != nullptr && maker->value != nullptr ? origin_of({maker->value, maker}) : at;
    }
    if (!is_leading_swizzle(at.expr)) return at;
    const Located whole = origin_of({at.expr->args[0], at.step});
    const bool is_padded =
        whole.expr->op == Op::construct && at.expr->type.is_vector() && whole.expr->args[0]->type == at.expr->type;
    return is_padded ? origin_of({whole.expr->args[0], whole.step}) : at;
  }

  /// A simpler expression of the same value, where two conversions cancel across the author's nodes.
  static std::optional<Located> shortcut(Located at) {
    if (is_leading_swizzle(at.expr)) {
      const Located origin = origin_of(at);
      if (origin.expr != at.expr) return origin;
    } else if (is_flip(at.expr)) {
      const Located inner = origin_of({at.expr->args[0], at.step});
      if (is_flip(inner.expr) && inner.expr->function == at.expr->function)
        return Located{inner.expr->args[0], inner.step};
    }
    return std::nullopt;
  }

  /// How many nodes it would take besides its sources. A texture read always gets a node of its own, so counts for
  /// none.
  int native_cost(Expr* expr) {
    if (expr->op == Op::variable || is_texture_read(expr) || ir::is_literal(expr)) return 0;
    int cost =
        expr->op == Op::swizzle || is_flip(expr) || (expr->op == Op::construct && expr->args.size() == 1) ? 0 : 1;
    if (expr->op == Op::swizzle || expr->op == Op::construct) {
      for (Expr* arg : expr->args) cost += native_cost(arg);
      return port_type(expr->type) < 0 ? most_native_nodes + 1 : cost;
    }
    const std::optional<NativeNode> native = find_native_node(parts_.module, expr);
    if (!native) return most_native_nodes;
    for (const NativeInput& input : native->inputs) cost += native_cost(input.value);
    return cost;
  }

  Wire wire_for(Located at) {
    if (const auto known = wires_.find(at.expr); known != wires_.end()) return known->second;
    const std::optional<Wire> wire = native_wire(at);
    return wires_[at.expr] = wire ? *wire : value_node(at);
  }

  std::optional<Wire> native_wire(Located at) {
    Expr* expr = at.expr;
    if (typed_in_text(expr, expr->type)) return Wire{.type = expr->type, .literal = expr};
    if (expr->op == Op::variable) {
      const Step* maker = maker_of(*at.step, expr->variable);
      // A value that the compiler brought in, such as the world position, belongs to the node that reads only it.
      if (maker != nullptr && box_of(*maker) == nullptr && at.step->reads.size() == 1) boxes_[maker] = box_of(*at.step);
      return maker != nullptr ? result_of(*maker, expr->variable) : first_value(expr->variable, box_of(*at.step));
    }
    if (const std::optional<Located> shorter = shortcut(at)) return wire_for(*shorter);
    if (ir::is_literal(expr) || native_cost(expr) > most_native_nodes) return std::nullopt;
    if (expr->op == Op::swizzle || expr->op == Op::construct) return rearranged(at);
    const std::optional<NativeNode> native = find_native_node(parts_.module, expr);
    return native ? native_node(*native, at) : std::nullopt;
  }

  std::optional<Wire> rearranged(Located at) {
    const Expr* expr = at.expr;
    const auto is_carried = [](const Expr* arg) {
      return port_type(arg->type) >= 0 && arg->type.is_scalar_or_vector();
    };
    if (expr->type.base != ir::Base::real || expr->type.is_matrix() ||
        !std::all_of(expr->args.begin(), expr->args.end(), is_carried))
      return std::nullopt;
    const graph::Box* box = box_of(*at.step);
    const bool is_split = expr->op == Op::swizzle && expr->type.is_scalar() && box != nullptr && box->title == "Split";
    if (!is_split && (is_leading_swizzle(expr) || (expr->op == Op::construct && expr->args.size() == 1))) {
      return wiring_.as_type(wiring_.as_node(wire_for({expr->args[0], at.step}), nullptr), expr->type);
    }
    if (expr->type.is_scalar()) return wiring_.lane(wire_for({expr->args[0], at.step}), expr->lanes[0], box);
    const int node = wiring_.add(Wiring::compose_node(expr->type.width), box);
    std::vector<Wire> lanes;
    for (Expr* arg : expr->args) {
      const Wire part = wire_for({arg, at.step});
      const int count = expr->op == Op::swizzle ? expr->type.width : arg->type.width;
      for (int i = 0; i < count; ++i) {
        lanes.push_back(arg->type.is_scalar() ? part
                                              : wiring_.lane(part, expr->op == Op::swizzle ? expr->lanes[i] : i, box));
      }
    }
    return wiring_.compose(lanes, node);
  }

  std::optional<Wire> native_node(const NativeNode& native, Located at) {
    if (native.type == "Switch") {
      // Godot's Switch mixes its two inputs, so NaN in the one that is not chosen would get through.
      const auto is_safe = [&](Expr* side) {
        return (ir::is_cheap(side) || ir::is_literal(side)) && !wire_for({side, at.step}).is_risky;
      };
      if (!is_safe(at.expr->args[1]) || !is_safe(at.expr->args[2])) return std::nullopt;
    }
    if (native.type == "Texture" && !native_wire({at.expr->args[0], at.step})) return std::nullopt;
    Wire result = wiring_.add_source({native.type, native.fields}, at.expr->type, box_of(*at.step));
    result.is_risky = native.is_risky;
    for (const NativeInput& input : native.inputs) {
      Wire wire = wire_for({input.value, at.step});
      // With no wire, a Texture node reads the mesh's UV and picks its own level.
      if (native.type == "Texture") wire = wiring_.as_node(wire, nullptr);
      wiring_.connect(wire, result.node, input.port, input.type);
      result.is_risky = result.is_risky || (wire.is_risky && native.type != "Texture" && native.type != "Step");
    }
    return result;
  }

  /// Replaces what comes from other nodes with an Expression's input ports. Inside `root`, texture reads count too.
  void take_inputs(Expr*& expr, const Step& step, ExpressionPorts& ports, const Expr* root) {
    const Expr* base = is_leading_swizzle(expr) && expr->type.is_vector() ? expr->args[0] : expr;
    const bool is_source =
        base->op == Op::variable && step.reads.contains(base->variable) && !ports.is_own(base->variable);
    const bool is_native_read =
        root != nullptr && expr != root && is_texture_read(expr) && find_native_node(parts_.module, expr);
    if (Expr* port = is_source ? ports.find_input(expr) : nullptr) {
      expr = port;
      return;
    }
    if (is_native_read || (is_source && has_wire(base->variable, step))) {
      expr = ports.input(expr, is_source ? base->variable->name : "texel", wire_for({expr, &step}));
      return;
    }
    if (expr->op == Op::variable) {
      parts_.parameters.mark_as_named(expr->variable);
      expr = ports.renamed(expr);
    }
    for (Expr*& arg : expr->args) take_inputs(arg, step, ports, root);
  }

  bool has_wire(Variable* variable, const Step& step) {
    return maker_of(step, variable) != nullptr || first_value(variable, box_of(step)).has_value();
  }

  void finish(int node, const Step& step, const ExpressionPorts& ports, const ir::Block& code) {
    const graph::Box* box = box_of(step);
    if (box != nullptr && code.front()->comment.empty()) code.front()->comment = box->title;
    code.front()->follows_gap = false;
    wiring_[node].fields = {{"expression", string_literal(trim(gdshader::print_block(code)))}};
    ports.describe(wiring_[node]);
    for (int i = 0; i < std::ssize(ports.wires); ++i) {
      wiring_.connect(wiring_.as_node(ports.wires[i], nullptr), node, i, ports.wires[i].type);
    }
  }

  /// A colour's conversion follows the node that makes the colour, which so keeps the author's place. All readers of a
  /// parameter share one.
  Wire color_node(Located at) {
    const Expr* color = at.expr->args[0];
    const Variable* uniform = color->reads(ir::Storage::uniform) ? color->variable : nullptr;
    if (const auto known = converted_.find(uniform); known != converted_.end() && uniform != nullptr)
      return known->second;
    const Wire given = wire_for({at.expr->args[0], at.step});
    Wire result = wiring_.add_source({"Expression"}, at.expr->type,
                                     at.expr->is(ir::Intrinsic::read_color) ? box_of(*at.step) : nullptr);
    result.is_risky = given.is_risky;
    ExpressionPorts ports(parts_.module, {});
    Expr* value = build_.with_args(at.expr, at.expr->type, std::array{ports.input(color, "color", given)});
    ir::Block code = parts_.module.make_block();
    code.push_back(build_.store(ports.add_output("result", value->type), value));
    code.front()->comment = "For the Compatibility renderer";
    finish(result.node, *at.step, ports, code);
    return converted_[uniform] = result;
  }

  Wire value_node(Located at) {
    if (at.expr->is(ir::Intrinsic::read_color) || at.expr->is(ir::Intrinsic::write_color)) return color_node(at);
    const Step& step = *at.step;
    Wire result = wiring_.add_source({"Expression"}, at.expr->type, box_of(step));
    result.is_risky = true;
    Expr* value = build_.clone(at.expr);
    ExpressionPorts ports(parts_.module, {build_.store(build_.temporary("result", value->type), value)});
    take_inputs(value, step, ports, value);
    const bool is_named = at.expr == step.value && step.writes[0]->is_local();
    ir::Block code = parts_.module.make_block();
    code.push_back(build_.store(ports.add_output(is_named ? step.writes[0]->name : "result", value->type), value));
    finish(result.node, step, ports, code);
    return result;
  }

  /// With `carried`, the node also passes that value through, and the wire that is returned is its output.
  Wire statement_node(const Step& step, const Wire* carried) {
    const int node = expressions_[&step] = wiring_.add({"Expression"}, box_of(step));
    ExpressionPorts ports(parts_.module, step.statements);
    ir::Block code = parts_.module.make_block();
    for (Variable* variable : step.writes) ports.take_over(variable, true);
    for (Variable* variable : step.scratch) code.push_back(build_.declare(ports.take_over(variable, false), nullptr));
    for (const auto& [variable, maker] : step.reads) {
      if (!ports.is_own(variable) || (maker == nullptr && variable->is_local())) continue;
      Expr* before = build_.read(variable);
      if (has_wire(variable, step))
        before = ports.input(before, fmt::format("old_{}", variable->name), wire_for({before, &step}));
      code.push_back(build_.store(ports.renamed(build_.read(variable)), before));
    }
    const auto rewrite = [&](ir::Stmt* stmt) {
      if (stmt->expr != nullptr) take_inputs(stmt->expr, step, ports, nullptr);
    };
    if (box_of(step) != nullptr) step.statements.front()->comment = {};  // its group and notes are frames
    for (ir::Stmt* stmt : step.statements) {
      rewrite(stmt);
      ir::walk_statements(stmt->body, rewrite);
      ir::walk_statements(stmt->other, rewrite);
      const bool declares_output = stmt->kind == ir::StmtKind::declare && ports.is_own(stmt->variable);
      if (declares_output && stmt->expr == nullptr) continue;
      code.push_back(declares_output ? build_.store(ports.renamed(build_.read(stmt->variable)), stmt->expr) : stmt);
    }
    Wire result{node, static_cast<int>(step.writes.size())};
    if (carried != nullptr) {
      result.type = result.port_type = carried->type;
      Expr* given = ports.input(build_.read(build_.temporary("", carried->type)), "passing", *carried);
      code.push_back(build_.store(ports.add_output("passed", carried->type), given));
    }
    finish(node, step, ports, code);
    return result;
  }

  const ShaderParts& parts_;
  ir::Builder build_;
  Builtins builtins_;
  Wiring wiring_;
  Flow flow_;
  std::map<const Step*, const graph::Box*> boxes_;
  std::map<const Step*, int> expressions_;
  std::map<const Expr*, Wire> wires_;
  std::map<std::pair<const Variable*, const graph::Box*>, Wire> sources_;
  std::map<const Variable*, Wire> colors_;
  std::map<const Variable*, Wire> converted_;
};

}  // namespace

bool has_varying_nodes(const Variable& varying) {
  // Godot has Boolean varyings only on the way to light(), where nothing is interpolated.
  return varying.type == ir::bool_type ||
         (!varying.is_flat && varying.type.base == ir::Base::real && port_type(varying.type) >= 0);
}

Sheet stage_sheet(const ShaderParts& parts, ir::Function& function, std::string_view stage) {
  Sheet sheet{stage};
  StageTranslator(parts, function, sheet).run();
  return sheet;
}

}  // namespace shaderferry::visual
