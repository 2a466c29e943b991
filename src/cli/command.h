// The commands, one a file. Each adds its options to the program and returns what runs it.
#pragma once

#include <CLI/App.hpp>
#include <functional>

#include "project/convert.h"

namespace shaderferry::cli {

enum ExitStatus { success = 0, some_failed = 1, wrong_call = 2 };

struct Command {
  CLI::App* parser = nullptr;
  std::function<ExitStatus()> run;
};

Command add_convert(CLI::App& program);
Command add_check(CLI::App& program);
Command add_preview(CLI::App& program);
Command add_explain(CLI::App& program);

/// The options that decide how a shader is ported, for each command that converts.
void add_port_options(CLI::App& parser, project::Options& options);

}  // namespace shaderferry::cli
