// The typed IR: structured statements over expression trees, with what the author wrote kept beside them.
//
// Rules, which validate() checks:
// - Expressions are trees. No node has two parents, so a pass may change one in place.
// - Nothing converts implicitly. The operands of an operator have one base type, and one width unless one is a scalar
//   under an arithmetic or shift operator. Comparisons, logic and `select` work per component.
// - Matrices are HLSL's: they are built from rows, indexing gives a row, and `product` is mul().
// - A variable is known by its address, never by its name, and is declared before it is used.
#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "ir/intrinsic.h"
#include "ir/type.h"

namespace shaderferry::ir {

struct Expr;
struct Function;
struct Stmt;

template <typename T>
using List = std::pmr::vector<T>;
using Block = List<Stmt*>;

/// A place in one of Module::files.
struct Location {
  uint32_t line = 0;
  uint16_t column = 0;
  uint16_t file = 0;
};

struct Field {
  std::string_view name;
  Type type;
  std::string_view semantic;
  bool is_flat = false;
};

struct Struct {
  std::string_view name;
  List<Field> fields;
  /// It only carries values between stages or out of the library, so a port is better off without it.
  bool is_plumbing = false;
};

enum class Storage : uint8_t {
  local,
  parameter,
  uniform,
  constant,  // `value` is made of literals
  computed,  // read-only; `value` is evaluated where it is needed
  global,    // writable; starts each stage at `value`
  varying,
  builtin
};

enum class Direction : uint8_t { in, out, inout };

/// Where a built-in can be read.
enum Stage : uint8_t {
  vertex_stage = 1,
  fragment_stage = 2,
  light_stage = 4,
  any_function = 8,
  interpolated = 16,  // the fragment stage sees the vertex stage's value
  unity_light = 32    // not Godot's: it stands for a value of Unity's lights until the lighting pass
};

struct Variable {
  std::string_view name;
  Type type;
  Storage storage = Storage::local;
  Direction direction = Direction::in;
  bool is_temporary = false;     // not the author's, so passes may substitute it
  bool is_loop_counter = false;  // declared in the header of the loop that follows, and not used after it
  bool is_flat = false;
  bool is_instanced = false;
  uint8_t stages = 0;     // of a built-in: where Godot has it
  uint32_t id = 0;        // counts from 0 in its module
  Expr* value = nullptr;  // also a parameter's default, and the fixed value of a `const` local
  std::string_view semantic;
  std::string_view comment;
  std::string_view caveat;  // the ID of a warning that is due if the finished port still reads this constant
  Location location;

  bool is_local() const { return storage == Storage::local || storage == Storage::parameter; }
};

enum class Op : uint8_t {
  constant,  // a scalar
  variable,
  member,
  index,
  swizzle,
  construct,  // from parts; of one numeric argument, a change of base type, a splat or a matrix's upper left corner
  call,
  intrinsic,
  select,
  assign,  // target, value
  negate,
  logical_not,
  bit_not,
  product,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
  logical_and,
  logical_or
};

constexpr bool is_binary(Op op) { return op >= Op::product; }
constexpr bool is_comparison(Op op) { return op >= Op::less && op <= Op::not_equal; }
constexpr bool is_access(Op op) { return op == Op::member || op == Op::index || op == Op::swizzle; }

/// How an operator is written, in HLSL and Godot alike.
std::string_view spelling(Op op);

/// How tightly a binary operator binds, from 1 for || up.
int precedence(Op op);

/// How the author wrote it.
enum class Style : uint8_t { plain, hexadecimal, rgba, prefix, postfix };

using Lanes = std::array<uint8_t, 4>;

struct Expr {
  Op op = Op::constant;
  Op compound = Op::assign;  // of an assignment such as +=
  Style style = Style::plain;
  uint32_t last_validation = 0;  // that met this node, which tells if it meets it twice
  Type type;
  std::span<Expr*> args;
  union {
    double number = 0;
    Variable* variable;
    Function* function;
    Intrinsic intrinsic;
    Lanes lanes;  // the first type.width count
    int field;
  };

  bool is(Intrinsic which) const { return op == Op::intrinsic && intrinsic == which; }
  bool is(const Variable* which) const { return op == Op::variable && variable == which; }
  bool reads(Storage storage) const { return op == Op::variable && variable->storage == storage; }
  bool is_builtin(std::string_view name) const {
    return op == Op::variable && variable->storage == Storage::builtin && variable->name == name;
  }
};

enum class StmtKind : uint8_t {
  evaluate,
  declare,   // `variable`, with `expr` if it has a first value
  branch,    // if (expr) body else other
  for_loop,  // for (; expr; other) body, where `expr` may be null and `variable` is the counter
  while_loop,
  do_loop,
  choose,  // switch (expr), whose body holds only labels
  label,   // case expr: body, or default
  leave,   // break
  next,    // continue
  exit,    // return
  discard
};

struct Stmt {
  StmtKind kind = StmtKind::evaluate;
  bool follows_gap = false;  // a blank line
  Expr* expr = nullptr;
  Variable* variable = nullptr;
  Block body;
  Block other;
  std::string_view comment;  // lines, without their markers
  std::string_view trailing_comment;
  Location location;

  bool is_loop() const { return kind >= StmtKind::for_loop && kind <= StmtKind::do_loop; }
};

struct Function {
  std::string_view name;
  Type result;
  List<Variable*> parameters;
  Block body;
  std::string_view semantic;  // of the result
  std::string_view comment;
  Location location;
  bool is_inlined = false;
  bool is_library = false;
  bool touches_engine = false;  // set for library functions only
  bool may_discard = false;     // here or in what it calls
  uint64_t tidy_shape = 0;      // a hash of its body as tidy() last left it
};

struct File {
  std::string path;
  std::span<const std::string> line_nodes;
  bool is_ours = false;  // library or generated code
};

/// Owns every node of one Godot shader. Names may be views of source text, which must outlive it.
class Module {
 public:
  Function* vertex = nullptr;
  Function* fragment = nullptr;
  Function* light = nullptr;
  std::vector<Variable*> uniforms;  // all that were reached; one for each name
  std::vector<Variable*> builtins;
  std::vector<Struct*> structs;
  std::vector<File> files{File{}};
  Diagnostics diagnostics;
  int mirrored_axis = 0;  // what Intrinsic::mirror negates; -1 for nothing

  Expr* make_expr(Op op, Type type, std::span<Expr* const> args = {}) {
    return make_expr({.op = op, .type = type}, args);
  }
  /// A copy of one node, with other operands.
  Expr* make_expr(const Expr& model, std::span<Expr* const> args) {
    auto* expr = new (allocate_node(sizeof(Expr) + args.size_bytes())) Expr(model);
    expr->args = {reinterpret_cast<Expr**>(expr + 1), args.size()};
    for (size_t i = 0; i < args.size(); ++i) expr->args[i] = args[i];
    return expr;
  }
  Stmt* make_stmt(StmtKind kind, Expr* expr = nullptr);
  Variable* make_variable(std::string_view name, Type type, Storage storage = Storage::local);
  Variable* make_variable(const Variable& model);
  Function* make_function(std::string_view name, Type result);
  Struct* make_struct(std::string_view name);
  Block make_block() { return Block(&arena_); }
  std::string_view keep(std::string_view text);

  size_t variable_count() const { return variable_count_; }
  Origin origin(Location location) const;

 private:
  static constexpr size_t max_nodes = 3'000'000;

  template <typename T, typename... Arguments>
  T* make(Arguments&&... arguments);

  void* allocate_node(size_t size) {
    if (++node_count_ > max_nodes) refuse_size();
    if (size > room_.size()) add_room(size);
    void* node = room_.data();
    room_ = room_.subspan(size);
    return node;
  }
  [[noreturn]] static void refuse_size();
  void add_room(size_t size);

  std::pmr::monotonic_buffer_resource arena_{size_t{1} << 16};
  uint32_t variable_count_ = 0;
  std::span<std::byte> room_;  // a stretch of the arena, which is too slow to ask for each node
  size_t node_count_ = 0;
};

/// Lets a pass call on library/engine, so that the helpers that it adds are written in HLSL.
class Library {
 public:
  virtual ~Library() = default;
  virtual Expr* call(std::string_view name, std::initializer_list<Expr*> args) = 0;
  virtual Expr* value(std::string_view name) = 0;
};

}  // namespace shaderferry::ir
