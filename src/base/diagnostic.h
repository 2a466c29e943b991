// Diagnostics as data. Each ID has a page, data/diagnostics/ID.md, that `shaderferry explain` prints.
#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace shaderferry {

/// A note leaves an asset `exact`, a warning makes it `approximate` and an error makes it `failed`.
enum class Severity { note, warning, error };

struct Origin {
  std::string file;  // SourceFile::path; empty for the asset itself
  int line = 0;      // from 1; 0 if there is none
  int column = 0;    // from 1, in bytes
  int length = 0;
  std::string node;  // in a graph: the node's title and ID

  bool operator==(const Origin&) const = default;
};

struct Diagnostic {
  Severity severity = Severity::error;
  std::string id;
  std::string message;  // in the Unity author's terms: what differs, and what to do about it
  Origin origin;

  bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Adds a diagnostic unless one with the same ID and message is there.
void report(Diagnostics& diagnostics, Diagnostic diagnostic);

/// The first paragraph of an ID's page, on one line.
std::string diagnostic_summary(std::string_view id);

/// A warning whose message is its ID's summary.
Diagnostic standard_warning(std::string_view id, Origin origin = {});

/// Thrown for input that cannot be converted. It fails one asset, never the run.
class Error : public std::exception {
 public:
  Error(std::string id, std::string message, Origin origin = {})
      : diagnostic{Severity::error, std::move(id), std::move(message), std::move(origin)} {}
  const char* what() const noexcept override { return diagnostic.message.c_str(); }

  Diagnostic diagnostic;
};

}  // namespace shaderferry
