// One HLSL program. It resolves names on demand, so that only what an entry point reaches is parsed and checked.
#pragma once

#include <map>
#include <memory>
#include <memory_resource>
#include <set>

#include "base/hash_map.h"
#include "hlsl/extents.h"
#include "hlsl/preprocessor.h"
#include "hlsl/typing.h"

namespace shaderferry::hlsl {

/// Who is asking for a name: library code sees its own names first, and other code the user's.
enum class Asker : uint8_t { user, library };

struct Attribute {
  std::string_view name;
  std::string_view argument;
};

/// What a name of a variable stands for.
struct Binding {
  ir::Variable* variable = nullptr;
  const ir::Expr* alias = nullptr;  // read in its place
  std::vector<int> dimensions;      // of an array with several, which the IR holds flat
};

/// What parsing library code does besides building IR: it reaches a value, calls an overload or applies an attribute.
struct Effect {
  const Declaration* declaration = nullptr;  // null for an attribute
  const ir::Function* callee = nullptr;
  int generic_width = 0;
  Attribute attribute;
  std::string_view name;
};

using Effects = std::vector<Effect>;

class LibraryCopier;
struct OverloadModel;

class Unit final : public ir::Library {
 public:
  Unit(ir::Module& module, Preprocessor& preprocessor, std::span<const unity::Property> properties);
  ~Unit() override;

  /// From here on library code is copied from models where it can be. Macros and folders must not change any more.
  void use_library_models();

  /// Makes the declarations of preprocessed code known.
  void add(Tokens tokens);

  /// The checked function of this name that has the most parameters, or null.
  ir::Function* find_function(std::string_view name);
  /// All overloads, with only their signatures parsed.
  std::vector<ir::Function*> signatures(std::string_view name, Asker asker = Asker::user);
  /// Parses and checks the body of one of those.
  void complete(ir::Function* function);

  ir::Expr* call(std::string_view name, std::initializer_list<ir::Expr*> args) override;
  ir::Expr* value(std::string_view name) override;

  bool has_feature(std::string_view name) const { return features_.contains(name); }
  bool declares(std::string_view name) const { return own_.contains(name); }

  // For the parser.
  /// Whether the user's code assigns to something of this name, as Cg lets it do to Unity's own values.
  bool is_assigned(std::string_view name) const { return assigned_.contains(name); }
  const Binding* find_variable(std::string_view name, Asker asker);
  std::optional<ir::Type> find_type(std::string_view name, Asker asker);
  /// Whether a struct has a method of this name that is not static.
  bool has_method(const ir::Type& type, std::string_view name) const;
  /// The dimensions of a parameter that is an array of arrays, which the IR holds flat.
  std::vector<int>& dimensions_of(const ir::Variable* parameter) { return parameter_dimensions_[parameter]; }
  /// Null if there is no function of that name. Throws TypeError if no overload fits.
  ir::Expr* resolve_call(std::string_view name, const std::vector<ir::Expr*>& args, const Typing& typing, Asker asker);
  /// The module's uniform of that name, read as `type`.
  Binding uniform(std::string_view name, ir::Type type, ir::Location location);
  ir::Variable* builtin(std::string_view name, ir::Type type, uint8_t stages);
  ir::Struct* intern(ir::Struct* record);
  ir::Variable* named_number(std::string_view name, ir::Expr* value);
  void add_type(std::string_view name, ir::Type type) { local_types_[name] = type; }
  void apply(std::span<const Attribute> attributes, std::string_view name);
  const unity::Property* find_property(std::string_view identifier) const {
    return unity::find_property(properties_, identifier);
  }

  ir::Module& module;
  Preprocessor& preprocessor;
  Extents extents;
  Token site;       // the user's token that was read last, where faults in library code are reported
  int nesting = 0;  // of everything that the parser is inside of

 private:
  friend class LibraryCopier;
  friend class LibraryModels;

  struct Overload {
    ir::Function* function;
    const Declaration* declaration;
    int generic_width;
    std::vector<Attribute> attributes;
    OverloadModel* model = nullptr;
    enum : uint8_t { unread, open, complete } state = unread;
  };

  struct Parsed {
    bool is_open = true;
    bool is_copy = false;  // of a model
    std::vector<ir::Function*> functions;
    std::optional<Error> fault;  // of a signature, which matters only if no other overload fits
    Binding binding;
    ir::Type type;
    Effects effects;  // of a model
  };

  std::vector<const Declaration*> declarations(std::string_view name, DeclarationKind kind, Asker asker) const;
  const Parsed& parsed(const Declaration& declaration);
  void add_this_parameter(ir::Function& method, std::string_view owner);
  /// The user's code is preprocessed as a whole, and the library's piece by piece.
  Tokens prepared(Tokens tokens, bool is_library);
  void parse_signatures(const Declaration& declaration, Parsed& result);
  void add_overload(Overload&& overload, Parsed& result);
  void parse_body(const Overload& overload);
  void note(const Effect& effect);
  const Binding* find_implicit(std::string_view name);

  std::span<const unity::Property> properties_;
  std::deque<Declarations> added_;
  HashMap<std::string_view, std::vector<const Declaration*>> own_;
  std::pmr::monotonic_buffer_resource arena_{size_t{1} << 15};
  std::pmr::unordered_map<const Declaration*, Parsed> parsed_{128, &arena_};
  std::pmr::unordered_map<const ir::Function*, Overload> overloads_{128, &arena_};
  std::unordered_map<std::string_view, Binding> implicit_;
  HashMap<std::string_view, ir::Type> local_types_;
  std::map<std::pair<std::string_view, double>, ir::Variable*> named_numbers_;
  std::unordered_map<const ir::Variable*, std::vector<int>> parameter_dimensions_;
  std::set<std::string_view> features_;
  std::set<std::string_view> assigned_;
  std::unique_ptr<LibraryCopier> copier_;
  Effects* effects_ = nullptr;  // set while making a model, whose effects are noted here instead of carried out
};

/// A name as it is printed: without `sf_` or `godot_`, and then without all up to a double underscore.
std::string_view printed_name(std::string_view name);

}  // namespace shaderferry::hlsl
