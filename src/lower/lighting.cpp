#include "lower/lighting.h"

#include <algorithm>

#include "ir/cloner.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/factor_out.h"
#include "lower/light_slice.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

bool is_light(const Expr* expr) { return expr->op == Op::variable && (expr->variable->stages & unity_light) != 0; }
bool is_ambient(const Expr* expr) { return expr->is(Intrinsic::ambient); }
bool is_additional_light(const Expr* expr) { return is_light(expr) && expr->variable->name.starts_with("additional"); }
bool is_attenuation(const Expr* expr) { return is_light(expr) && expr->variable->name.ends_with("attenuation"); }

bool reads_any_light(const Module& module) {
  bool is_found = false;
  walk_reachable(stage_functions(module), [&](const Expr* expr, const Function&) {
    is_found |= is_light(expr) || is_ambient(expr) || expr->is(Intrinsic::godot_lighting);
  });
  return is_found;
}

class LightingLowering {
 public:
  LightingLowering(Module& module, Library& library, const LightingOptions& options)
      : module_(module), build_(module), library_(library), options_(options) {}

  Shading run() {
    if (!module_.light && !reads_any_light(module_)) {
      finish_fragment(options_.is_lit_by_godot);
      return options_.is_lit_by_godot ? Shading::by_godot : Shading::unshaded;
    }
    const bool has_vertex_lighting = module_.vertex && reads_unity_light(module_.vertex->body);
    if (has_vertex_lighting) use_script(module_.vertex->body);
    const bool needs_light_stage =
        module_.light || contains(fragment().body, is_additional_light) || contains(fragment().body, is_attenuation);
    if (options_.is_lit_by_godot || (has_vertex_lighting && !needs_light_stage) ||
        !only_color_depends_on_light(fragment())) {
      use_script(fragment().body);
    }
    if (options_.is_lit_by_godot) follow_lit_color();
    const bool has_ambient = !options_.is_lit_by_godot && give_ambient_to_godot();
    const bool is_custom =
        !options_.is_lit_by_godot && (has_ambient || module_.light || reads_unity_light(fragment().body));
    if (options_.is_lit_by_godot) module_.light = nullptr;
    if (is_custom) build_light_stage();
    finish_fragment(options_.is_lit_by_godot || is_custom);
    for (const Function* function : reachable_functions(module_)) {
      walk(function->body, [&](Expr*& expr) {
        if (is_ambient(expr)) expr = library_.call("sf_scripted_ambient", {expr->args[0]});
      });
    }
    if (options_.is_lit_by_godot) return Shading::by_godot;
    return has_ambient ? Shading::custom_with_ambient : is_custom ? Shading::custom : Shading::unshaded;
  }

 private:
  Function& fragment() { return *module_.fragment; }

  /// `source` names a set of values in library/engine/spatial/lights.hlsl.
  void read_lights_from(const Block& block, std::string_view source) {
    walk(block, [&](Expr*& expr) {
      if (is_light(expr))
        expr = library_.value(module_.keep("sf_" + std::string(source) + "__" + std::string(expr->variable->name)));
    });
  }

  void use_script(const Block& block) {
    if (contains(block, is_additional_light) || contains(block, is_attenuation)) {
      report(module_.diagnostics, standard_warning("main-light-only", module_.origin(fragment().location)));
    }
    read_lights_from(block, "scripted");
  }

  bool only_color_depends_on_light(const Function& function) {
    if (!reads_unity_light(function.body)) return true;
    Function* copy = Cloner(module_).clone(&function);
    std::erase(copy->body, find_output(copy->body, "SHADED"));
    const std::vector<const Variable*> inputs = remove_dead_code(module_, *copy);
    return std::none_of(inputs.begin(), inputs.end(),
                        [](const Variable* input) { return (input->stages & unity_light) != 0; });
  }

  /// What the author does to the result of UniversalFragmentPBR happens before Godot lights the surface. A tint can be
  /// moved to the albedo.
  void follow_lit_color() {
    const auto is_lit_color = [](const Expr* expr) { return expr->is(Intrinsic::godot_lighting); };
    bool is_kept = true;
    if (contains(fragment().body, is_lit_color)) {
      Function* factored =
          factor_out(module_, fragment(), Intrinsic::godot_lighting, library_.value("godot_AMBIENT_FACTOR")->variable);
      if (factored) {
        tidy(module_, *(module_.fragment = factored));
        Stmt* output = find_output(factored->body, "AMBIENT_FACTOR");
        Expr* tint = assigned_value(output);
        std::erase(factored->body, output);
        is_kept = uniform_number(tint) == 1;
        if (!is_kept)
          factored->body.push_back(module_.make_stmt(StmtKind::evaluate, library_.call("sf_tint_albedo", {tint})));
      } else {
        is_kept = false;
      }
    }
    for (const Function* function : reachable_functions(module_)) {
      walk(function->body, [&](Expr*& expr) {
        if (!is_lit_color(expr)) return;
        expr = build_.zero(expr->type);
        is_kept = false;
      });
    }
    if (!is_kept) report(module_.diagnostics, standard_warning("lit-color", module_.origin(fragment().location)));
  }

  bool give_ambient_to_godot() {
    if (!contains(fragment().body, is_ambient)) return false;
    Function* factored =
        factor_out(module_, fragment(), Intrinsic::ambient, library_.value("godot_AMBIENT_FACTOR")->variable);
    if (!factored) return false;
    tidy(module_, *factored);
    if (!only_color_depends_on_light(*factored)) return false;
    module_.fragment = factored;
    return true;
  }

  /// Turns the SHADED output of code for light() into a call that adds it, less `unlit` if there is one.
  void add_to_light(Block& block, Variable* unlit) {
    Stmt* output = find_output(block, "SHADED");
    if (!output) return;
    Expr* color = assigned_value(output);
    if (unlit)
      color =
          library_.call(options_.adds_whole_lights ? "sf_less_for_main_light" : "sf_less", {color, build_.read(unlit)});
    output->expr = library_.call("sf_add_light", {color});
  }

  Variable* share_unlit_color() {
    read_lights_from(fragment().body, "dark");
    tidy(module_, fragment());
    Stmt* output = find_output(fragment().body, "SHADED");
    if (uniform_number(assigned_value(output)) == 0) return nullptr;
    if (!is_literal(assigned_value(output)))
      assigned_value(output) = library_.call("sf_unlit_color", {assigned_value(output)});
    Variable* unlit = module_.make_variable("unlit_color", vector_type(3), Storage::varying);
    Stmt* store = build_.store(unlit, std::exchange(assigned_value(output), build_.read(unlit)));
    move_heading(module_, output, store);
    fragment().body.insert(std::find(fragment().body.begin(), fragment().body.end(), output), store);
    return unlit;
  }

  /// Godot also runs light() in whole screen tiles beyond a light's range. A term that the author did not attenuate,
  /// such as a rim, would show those tiles.
  Block only_in_range(Block code) {
    Block result = module_.make_block();
    if (code.empty()) return result;
    result.push_back(module_.make_stmt(StmtKind::branch, library_.value("sf_is_in_light_range")));
    result[0]->body = std::move(code);
    return result;
  }

  void build_light_stage() {
    Block additive = module_.light ? std::move(module_.light->body) : module_.make_block();
    keep_only_color(additive);
    read_lights_from(additive, "lamp");
    add_to_light(additive, nullptr);

    Block base = module_.make_block();
    const bool has_additional = contains(fragment().body, is_additional_light);
    if (reads_unity_light(fragment().body)) {
      base = slice_for_light(module_, fragment(), options_.may_share_values);
      read_lights_from(base, has_additional ? "either" : "lamp");
      add_to_light(base, share_unlit_color());
    }

    Function* light = module_.light = module_.make_function("light", {});
    const bool is_for_every_light = has_additional || options_.applies_to_every_light;
    if (is_for_every_light && additive.empty()) {
      light->body = only_in_range(std::move(base));
    } else if (!base.empty() || !additive.empty()) {
      Stmt* choice = light->body.emplace_back(module_.make_stmt(StmtKind::branch, library_.value("sf_is_main_light")));
      choice->body = std::move(base);
      choice->other = only_in_range(std::move(additive));
    }
    resolve_calls(module_);
    if (contains(light->body, [](const Expr* expr) { return expr->is_builtin("DIFFUSE_LIGHT"); })) {
      Stmt* mark =
          light->body.emplace_back(module_.make_stmt(StmtKind::evaluate, library_.call("sf_mark_main_light", {})));
      mark->comment = "Unity has one main light. This tells later directional lights that it is done.";
    }
  }

  void finish_fragment(bool is_shaded) {
    Block& body = fragment().body;
    Stmt* output = find_output(fragment().body, "SHADED");
    if (!output) return;
    Expr* color = assigned_value(output);
    if (Stmt* glow = find_output(fragment().body, "GLOW")) {
      // Tidying may have moved either of the two, so their sum goes last.
      for (Stmt* part : {output, glow}) {
        Variable* value = build_.temporary(part == glow ? "glow" : "color", vector_type(3));
        *std::find(body.begin(), body.end(), part) = build_.declare(value, assigned_value(part));
        color = part == glow ? build_.binary(Op::add, color, build_.read(value)) : build_.read(value);
      }
      body.push_back(output);
    }
    if (is_shaded && uniform_number(color) == 0) {
      std::erase(body, output);
    } else {
      output->expr = library_.call(is_shaded ? "sf_set_emission" : "sf_set_unshaded_color", {color});
    }
    if (!is_shaded || options_.is_lit_by_godot) return;
    Stmt* factor = find_output(fragment().body, "AMBIENT_FACTOR");
    Expr* albedo = factor ? assigned_value(factor) : build_.zero(vector_type(3));
    if (!factor) factor = body.emplace_back(module_.make_stmt(StmtKind::evaluate));
    factor->expr = library_.call("sf_set_ambient_factor", {albedo});
  }

  Module& module_;
  Builder build_;
  Library& library_;
  const LightingOptions& options_;
};

}  // namespace

bool reads_unity_light(const Block& block) { return contains(block, is_light); }

Shading lower_lighting(Module& module, Library& library, const LightingOptions& options) {
  return LightingLowering(module, library, options).run();
}

}  // namespace shaderferry::lower
