// What people see in the terminal. Diagnostics and progress go to stderr, and the summary to stdout.
#pragma once

#include <string>
#include <string_view>

#include "project/convert.h"

namespace shaderferry::cli {

/// Has a Windows console read our output as other terminals do: as UTF-8, with colours.
void prepare_terminal();

/// Whether stderr is one.
bool is_on_terminal();

/// Text from the user's files, with the control characters that would steer a terminal replaced.
std::string printable(std::string_view text);

/// "1 file", "2 files"
std::string counted(size_t count, std::string_view noun);

/// Each with its source line underlined.
void print_diagnostics(const project::Result& result, Severity least);

void print_summary(const project::Result& result);

}  // namespace shaderferry::cli
