#include "hlsl/library_models.h"

#include <algorithm>
#include <map>

#include "ir/questions.h"

namespace shaderferry::hlsl {
namespace {

/// Whether all that the parser knows of it is in its Variable.
bool is_self_contained(const ir::Variable* parameter) {
  return !parameter->type.is_array() && (!parameter->value || ir::is_literal(parameter->value)) &&
         printed_name(parameter->name) == parameter->name;
}

}  // namespace

std::shared_ptr<LibraryModels> LibraryModels::for_program(const Preprocessor& program) {
  const std::vector<std::string_view>& tested = program.library().tested_macros;
  std::vector<bool> are_defined(tested.size());
  std::transform(tested.begin(), tested.end(), are_defined.begin(),
                 [&](std::string_view name) { return program.is_defined(name); });

  constexpr size_t most_kept = 32;
  thread_local std::map<std::pair<const LibraryView*, std::vector<bool>>, std::shared_ptr<LibraryModels>> kept;
  const std::pair key(&program.library(), are_defined);
  if (const auto found = kept.find(key); found != kept.end()) return found->second;
  if (kept.size() == most_kept) kept.clear();
  std::string macros;
  for (size_t i = 0; i < tested.size(); ++i)
    macros.append(are_defined[i] ? "#define " : "#undef ").append(tested[i]) += '\n';
  return kept[key] = std::make_shared<LibraryModels>(program.library_folders(), std::move(macros));
}

LibraryModels::LibraryModels(const std::vector<std::string>& folders, std::string macros)
    : macros_{.text = std::move(macros)},
      preprocessor_(module_, *this, folders, {}),
      unit_(module_, preprocessor_, {}) {
  preprocessor_.run({&macros_, 1});
  unit_.site.line = 1;  // marks the places that a copy gives its own site
}

std::unique_ptr<Model> LibraryModels::make_model(const Declaration& declaration) {
  unwanted_effects_.clear();
  unit_.effects_ = &unwanted_effects_;
  const Unit::Parsed& parsed = unit_.parsed(declaration);
  if (parsed.fault) return nullptr;
  Model model{parsed.binding, parsed.effects};
  for (ir::Function* function : parsed.functions) {
    if (!std::all_of(function->parameters.begin(), function->parameters.end(), is_self_contained)) return nullptr;
    model.overloads.push_back({function, unit_.overloads_.at(function).attributes});
  }
  return std::make_unique<Model>(std::move(model));
}

Model* LibraryModels::find(const Declaration& declaration) {
  const auto [entry, is_new] = models_.try_emplace(&declaration);
  try {
    if (is_new) entry.value() = make_model(declaration);
  } catch (const Error&) {
    return nullptr;
  }
  return entry->second.get();
}

bool LibraryModels::complete(OverloadModel& overload) {
  if (overload.has_body) return *overload.has_body;
  Unit::Overload& own = unit_.overloads_.at(overload.function);
  own.state = Unit::Overload::open;
  unit_.effects_ = &overload.effects;
  try {
    unit_.parse_body(own);
    overload.has_body = true;
  } catch (const Error&) {
    overload.has_body = false;
  }
  own.state = Unit::Overload::complete;
  return *overload.has_body;
}

}  // namespace shaderferry::hlsl
