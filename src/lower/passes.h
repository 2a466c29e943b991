// The passes that need nothing but the IR. port/compile_draw.cpp calls them and says why in that order.
#pragma once

#include <vector>

#include "ir/inventory.h"

namespace shaderferry::lower {

/// Godot has no writable globals or uniforms. Turns each uniform that is written into a global, and each global that is
/// not into a constant or a computed value.
void settle_globals(ir::Module& module);

/// Godot's functions see neither globals nor built-ins. Inlines what is marked for it, passes the rest down as
/// arguments, and declares globals and computed values in the stages. Safe to run again after calls were added.
void resolve_calls(ir::Module& module);

/// Folds constants, identities and dead branches, and removes conversions that cancel.
void simplify(ir::Module& module, ir::Block& block);
/// The same for one node whose operands are simplified.
ir::Expr* simplify_node(ir::Module& module, ir::Expr* expr);

/// Gives each member of a local plumbing struct a variable of its own.
void split_structs(ir::Module& module, ir::Function& function);

/// Removes the members of plumbing structs that nothing reads. Returns whether there were any.
bool remove_unread_members(ir::Module& module);

/// Removes what no output depends on, component by component. Returns the built-ins that an output does depend on.
/// With `zeroes_unset`, a variable that may be read before it is written starts at zero, as it does in Unity.
std::vector<const ir::Variable*> remove_dead_code(ir::Module& module, ir::Function& function,
                                                  bool zeroes_unset = false);

/// For a variable that is read and never written.
void warn_of_unset(ir::Module& module, const ir::Variable& variable, ir::Location location);

/// Joins declarations with first assignments.
void join_declarations(ir::Module& module, ir::Function& function);

/// Writes an output where the author computed it, and drops the temporary that only carried it to the end.
void coalesce_copies(ir::Module& module, ir::Function& function);

enum class Substitution { copies, all };
/// Puts the value of a temporary where it is used, if that is once or costs nothing. Returns whether it did.
bool substitute_temporaries(ir::Module& module, ir::Function& function, Substitution which);

/// All of the above, from `simplify` on, until the code is as short as they can make it.
void tidy(ir::Module& module);
void tidy(ir::Module& module, ir::Function& function);

/// 2D colours are decoded on their way in and encoded on their way out. One that nothing changes between needs neither:
///
///   c = srgb_to_linear(t); c.a *= f; COLOR = vec4(linear_to_srgb(c.rgb), c.a);   ->   c = t; c.a *= f; COLOR = c;
void cancel_srgb_round_trips(ir::Module& module, std::span<ir::Function* const> functions);

/// Unity decodes a sprite's or a UI element's colour before it is interpolated, and so does the port.
void decode_tint_per_vertex(ir::Module& module);

/// Gives a name to a conversion of a built-in or a uniform that a function repeats:
///
///   a = flip_v(UV) * 2.0; b = flip_v(UV).y;   ->   vec2 uv = flip_v(UV); a = uv * 2.0; b = uv.y;
void name_repeated_conversions(ir::Module& module, ir::Function& function);

/// Keeps one of the functions and constants that two Unity passes both declare.
void merge_duplicates(ir::Module& module);

/// Godot has only square matrices. Pads the others with zeros.
void pad_matrices(ir::Module& module, const ir::Inventory& inventory);

/// Rewrites the expressions and loops that Godot refuses or miscompiles. The result is for the printer only.
void legalize(ir::Module& module, ir::Library& library, std::span<ir::Function* const> functions);

}  // namespace shaderferry::lower
