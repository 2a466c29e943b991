#pragma once

#include <string_view>

#include "ir/ir.h"

namespace shaderferry::lower {

/// For debugging: makes one of the author's variables the colour that the fragment stage outputs. Each write of it is
/// followed by sf_output(), and sf_fragment() ends once it has made the last. Throws Error if there is no such
/// variable.
void show_variable(ir::Module& module, ir::Library& library, std::string_view name);

}  // namespace shaderferry::lower
