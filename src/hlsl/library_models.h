// Every shader reaches much the same parts of the library. They are parsed once, as part of no program, and
// LibraryCopier copies the result into each program, which is several times quicker than parsing.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "hlsl/unit.h"

namespace shaderferry::hlsl {

struct OverloadModel {
  ir::Function* function;
  std::vector<Attribute> attributes;
  std::optional<bool> has_body;  // once it was tried
  Effects effects;               // of the body
};

/// A value, or the overloads of one function declaration.
struct Model {
  Binding binding;
  Effects effects;
  std::vector<OverloadModel> overloads;
};

/// Code that uses a struct or a name of the user's has no model, and each program parses it for itself.
class LibraryModels : unity::Sources {
 public:
  /// This thread's models for programs that see the same folders and take the same side of the library's conditions.
  static std::shared_ptr<LibraryModels> for_program(const Preprocessor& program);

  LibraryModels(const std::vector<std::string>& folders, std::string macros);

  /// Null if it has none.
  Model* find(const Declaration& declaration);
  /// Parses the body if that was not tried yet, and returns whether there is one.
  bool complete(OverloadModel& overload);

 private:
  std::unique_ptr<Model> make_model(const Declaration& declaration);

  unity::SourcePointer find_include(std::string_view, std::string_view) const override { return nullptr; }
  unity::SourcePointer find_guid(std::string_view) const override { return nullptr; }
  unity::SourcePointer find_shader(std::string_view) const override { return nullptr; }

  unity::Chunk macros_;
  ir::Module module_;
  Preprocessor preprocessor_;
  Unit unit_;
  Effects unwanted_effects_;
  HashMap<const Declaration*, std::unique_ptr<Model>> models_;
};

}  // namespace shaderferry::hlsl
