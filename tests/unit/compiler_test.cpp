// The HLSL front end and the passes, through the IR's text dump. What the results look like is tested in Godot.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "hlsl/unit.h"
#include "ir/dump.h"
#include "ir/evaluate.h"
#include "ir/validate.h"
#include "lower/passes.h"
#include "memory_sources.h"

namespace shaderferry {
namespace {

using testing::HasSubstr;

/// HLSL with a function `main`, which stands in for the fragment stage.
class Compiled {
 public:
  explicit Compiled(std::string code, MemorySources files = {}, std::set<std::string> keywords = {})
      : sources_(std::move(files)),
        chunk_{std::move(code), "test.shader"},
        preprocessor_(module, sources_, {"engine", "engine/spatial"}, std::move(keywords)),
        unit_(module, preprocessor_, {}) {
    module.files[0].is_ours = true;
    tokens_ = preprocessor_.run({&chunk_, 1});
  }

  std::string tokens() const {
    std::string text;
    for (const hlsl::Token& token : tokens_) text.append(text.empty() ? "" : " ").append(token.text);
    return text;
  }

  std::string parsed() {
    unit_.add(tokens_);
    module.fragment = unit_.find_function("main");
    ir::validate(module, "parsing");
    return ir::dump(module);
  }

  std::string tidied() {
    parsed();
    lower::settle_globals(module);
    lower::resolve_calls(module);
    lower::tidy(module);
    ir::validate(module, "tidying");
    return ir::dump(module);
  }

  ir::Module module;

 private:
  MemorySources sources_;
  unity::Chunk chunk_;
  hlsl::Preprocessor preprocessor_;
  hlsl::Unit unit_;
  hlsl::Tokens tokens_;
};

/// "id line:column message"
std::string fault_in(const std::string& code, MemorySources files = {}) {
  try {
    Compiled(code, std::move(files)).tidied();
  } catch (const Error& error) {
    const Diagnostic& found = error.diagnostic;
    return found.id + " " + std::to_string(found.origin.line) + ":" + std::to_string(found.origin.column) + " " +
           found.message;
  }
  return "none";
}

std::string times(int count, const std::string& text) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

}  // namespace

TEST(Preprocessor, ExpandsAsCDoes) {
  EXPECT_EQ(Compiled("#define F(a, ...) a##_ST + G(__VA_ARGS__) + F\n#define G(x, y) y x\n#define N 2\nF(N, N, (1, 3))")
                .tokens(),
            "N_ST + ( 1 , 3 ) 2 + F");
  EXPECT_EQ(Compiled("#define A (x)\n#define B(x) [x]\nA B B(A)").tokens(), "( x ) B [ ( x ) ]");
}

TEST(Preprocessor, FollowsConditions) {
  EXPECT_EQ(Compiled("#define V 3\n#if V > 3 || defined(W)\na\n#elif !defined W && V % 2 ? 1 : 0\nb\n#else\nc\n#endif")
                .tokens(),
            "b");
}

TEST(Preprocessor, IgnoresAnUnknownDirectiveOnlyWhereItIsSkipped) {
  EXPECT_EQ(Compiled("#if 0\na\n#elseif 1\nb\n#else\nc\n#endif").tokens(), "c");
  EXPECT_EQ(fault_in("#if 1\n#elseif 1\n#endif"), "syntax 2:2 #elseif is not a directive.");
}

TEST(Preprocessor, TakesTheWantedKeywordOfEachSetOrItsFirst) {
  const std::string code =
      "A B C D E\n#pragma multi_compile A B\n#pragma shader_feature_local C\n#pragma multi_compile _ D E\n";
  EXPECT_EQ(Compiled(code).tokens(), "1 B C D E");
  EXPECT_EQ(Compiled(code, {}, {"B", "C", "E", "UNDECLARED"}).tokens(), "A 1 1 D 1");
}

TEST(Preprocessor, IncludesFiles) {
  const MemorySources files({{"once.hlsl", "#pragma once\nx"}, {"twice.hlsl", "y"}});
  EXPECT_EQ(Compiled(times(2, "#include \"once.hlsl\"\n#include <twice.hlsl>\n"), files).tokens(), "x y y");
}

TEST(Parser, MakesEveryConversionExplicit) {
  EXPECT_EQ(Compiled("float2 main(float4 v, int n) { float3 a = v * n; if (n) return 1 / 2; return a > 0; }").parsed(),
            "float2 main(float4 v, int n)\n"
            "  float3 a (.xyz (* v (float n)))\n"
            "  if (!= n 0)\n"
            "    return (float2 (float (/ 1 2)))\n"
            "  return (float2 (.xy (> a (float3 0.0))))\n");
}

TEST(Parser, ChecksOnlyWhatIsReached) {
  EXPECT_EQ(fault_in("Unknown u; float dead() { return nothing(); } void main() {}"), "none");
}

TEST(Parser, ReportsFaultsAtTheirPlace) {
  EXPECT_EQ(fault_in("void main() {\n  float x = 1\n}"), "syntax 3:1 Expected ';' but found '}'.");
  EXPECT_EQ(fault_in("void main() {\n  float4 v = float2(0, 0);\n}"),
            "type-error 2:25 A float2 cannot be converted to a float4.");
  EXPECT_EQ(fault_in("float f(float2 a, float b) { return b; }\nvoid main() { f(1); }"),
            "type-error 2:15 No version of f takes (int).");
  EXPECT_EQ(fault_in("void main() { main(); }"), "type-error 1:15 main calls itself, which no shader can do.");
  EXPECT_THAT(fault_in("#define USE(x) x + missing\nfloat main() {\n return USE(1); }"),
              HasSubstr("unknown-name 3:9 missing is not"));
  EXPECT_THAT(fault_in("StructuredBuffer<float> b;\nfloat main() { return b[0]; }"), HasSubstr("compute-buffer 1:1"));
}

TEST(Parser, RefusesANameThatTwoNamespacesShare) {
  const std::string spaces =
      "namespace A { float f() { return 1; } float g() { return 1; } } namespace B { float f() { return 2; } }\n";
  EXPECT_EQ(fault_in(spaces + "float main() { return A::g(); }"), "none");
  EXPECT_THAT(fault_in(spaces + "float main() { return B::f(); }"), HasSubstr("f is declared in two namespaces"));
}

TEST(Parser, RepeatsTheFaultOfAStructThatAnEarlierSignatureMet) {
  EXPECT_THAT(fault_in("float main(S s) { return 1; } struct S { Missing a; float main() { return 1; } };"),
              HasSubstr("Missing"));
}

TEST(Limits, RefuseWhatWouldNotEnd) {
  EXPECT_THAT(fault_in("#include \"self\"", MemorySources({{"self", "#include \"self\""}})), HasSubstr("too-complex"));
  std::string doubling = "#define M0 x x\n";
  for (int i = 1; i < 40; ++i)
    doubling += "#define M" + std::to_string(i) + times(2, " M" + std::to_string(i - 1)) + "\n";
  EXPECT_THAT(fault_in(doubling + "M39"), HasSubstr("too-complex"));
  EXPECT_THAT(fault_in("float main() { return " + times(5000, "(") + "1" + times(5000, ")") + "; }"),
              HasSubstr("too-complex"));
  EXPECT_THAT(fault_in("float main() { return 1" + times(5000, " + 1") + "; }"), HasSubstr("too-complex"));
  EXPECT_THAT(fault_in("void main() { " + times(5000, "if (true) ") + "; }"), HasSubstr("too-complex"));
}

TEST(Limits, RefuseChainsThatAreDeclaredFromTheirFarEnd) {
  // In `link`, {0} is its own number and {1} that of the one before.
  const auto chain = [](int length, std::string_view link) {
    std::string code;
    for (int i = 1; i <= length; ++i) code += fmt::format(fmt::runtime(link), i, i - 1);
    return code;
  };
  EXPECT_THAT(fault_in("void f0() {}" + chain(3000, "void f{0}() {{ f{1}(); }}") + "void main() {" +
                       chain(3000, "f{0}();") + "}"),
              HasSubstr("too-complex"));
  EXPECT_THAT(
      fault_in("static float s0;" + chain(40, "static float s{0} = s{1} * s{1};") + "float main() { return s40; }"),
      HasSubstr("too-complex"));
  EXPECT_THAT(fault_in("struct S0 { float a; };" + chain(50, "struct S{0} {{ S{1} a; }};") + "void main() { S50 s; }"),
              HasSubstr("too-complex"));
}

TEST(Limits, RefuseIncludesThatDouble) {
  std::map<std::string, std::string> files = {{"30", ""}};
  for (int i = 0; i < 30; ++i) files[std::to_string(i)] = times(2, fmt::format("#include \"{}\"\n", i + 1));
  EXPECT_THAT(fault_in("#include \"0\"", MemorySources(files)), HasSubstr("too-complex"));
}

TEST(Passes, PassGlobalsAndBuiltinsAsArguments) {
  EXPECT_EQ(Compiled("static float sum = 1; void add() { sum += _WorldSpaceCameraPos.y; }\n"
                     "float main() { add(); return sum; }")
                .tidied(),
            "void add(inout float sum, float3 camera_position_world)\n"
            "  (+= sum (.y camera_position_world))\n"
            "float main()\n"
            "  float sum 1.0\n"
            "  (add sum CAMERA_POSITION_WORLD)\n"
            "  return sum\n");
}

TEST(Passes, CancelConversions) {
  EXPECT_EQ(
      Compiled(
          "float main() { return distance(_WorldSpaceCameraPos, mul(unity_ObjectToWorld, float4(0, 0, 0, 1)).xyz); }")
          .tidied(),
      "float main()\n  return (distance CAMERA_POSITION_WORLD (.xyz ([] MODEL_MATRIX 3)))\n");
}

TEST(Passes, TurnEarlyReturnsIntoBranches) {
  EXPECT_EQ(
      Compiled(
          "[inline] float f(float x) { if (x < 0) return 0; x *= x; return x; }\nfloat main(float a) { return f(a); }")
          .tidied(),
      "float main(float a)\n"
      "  float x a\n"
      "  float result\n"
      "  if (< x 0.0)\n"
      "    (= result 0.0)\n"
      "  else\n"
      "    (*= x x)\n"
      "    (= result x)\n"
      "  return result\n");
}

TEST(Passes, KeepATemporaryWhoseSourceChanges) {
  EXPECT_EQ(Compiled("float main(float a) { inline float old = a; a = 2; return old * a; }").tidied(),
            "float main(float a)\n  float old a\n  (= a 2.0)\n  return (* old a)\n");
}

TEST(Passes, RemoveLoopsThatFeedOnlyThemselves) {
  EXPECT_EQ(Compiled("float main() { float s = 0; for (int i = 0; i < 4; i++) s += i; return 1; }").tidied(),
            "float main()\n  return 1.0\n");
}

TEST(Properties, TokensAndTheirSpacesAddUpToTheSource) {
  EXPECT_TRUE(rc::check([] {
    const auto source = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab1.e+ \n/*\"\\#<=\xC2\xA0")));
    std::string joined;
    for (const hlsl::Token& token : hlsl::lex(source)) joined.append(token.space).append(token.text);
    RC_ASSERT(joined == source);
  }));
}

TEST(Properties, IntegerConstantsFoldAsInCpp) {
  EXPECT_TRUE(rc::check([] {
    const int a = *rc::gen::inRange(-1000, 1000);
    const int b = *rc::gen::inRange(-1000, 1000);
    const int c = *rc::gen::suchThat(rc::gen::inRange(-50, 50), [](int value) { return value != 0; });
    Compiled compiled("static const int a = " + std::to_string(a) + ", b = " + std::to_string(b) + ", c = " +
                      std::to_string(c) + "; int main() { return a - b / c * 2 + a % c ^ b & 7 | (a < b == b >= c); }");
    compiled.parsed();
    RC_ASSERT(ir::evaluate(compiled.module.fragment->body[0]->expr).value() ==
              (((a - b / c * 2 + a % c) ^ (b & 7)) | ((a < b) == (b >= c))));
  }));
}

}  // namespace shaderferry
