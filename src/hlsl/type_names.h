#pragma once

#include <optional>
#include <string_view>

#include "ir/type.h"

namespace shaderferry::hlsl {

/// The type that HLSL, Cg or Unity's texture structs mean by a name. Every float precision is float.
std::optional<ir::Type> builtin_type(std::string_view name);

/// In library code `floatN`, `intN` and `uintN` stand for each width in turn. For those, the base type.
std::optional<ir::Base> generic_base(std::string_view name);

/// Whether it names a buffer, a writable texture or a stream, none of which Godot's shaders have.
bool is_compute_type(std::string_view name);

/// Whether Unity can give a sampler of this name its settings: from a texture, or from the words in the name.
bool is_sampler_state_name(std::string_view name);

}  // namespace shaderferry::hlsl
