#include "graph/read_graph.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "graph/value.h"
#include "memory_sources.h"

namespace shaderferry::graph {
namespace {

using testing::HasSubstr;

/// A file in the multi-JSON format, whose node "end" is a Base Color block or a sub graph's output.
class GraphText {
 public:
  GraphText& node(std::string_view id, std::string_view type, std::string_view fields = R"("m_Slots": [])") {
    nodes_.push_back(fmt::format(R"({{"m_Id": "{}"}})", id));
    return object(id, type, fields);
  }
  GraphText& object(std::string_view id, std::string_view type, std::string_view fields) {
    objects_ +=
        fmt::format("\n\n{{\"m_Type\": \"UnityEditor.ShaderGraph.{}\", \"m_ObjectId\": \"{}\", {}}}", type, id, fields);
    return *this;
  }
  GraphText& edge(std::string_view from, int output, std::string_view to, int input) {
    constexpr std::string_view end = R"({{"m_Node": {{"m_Id": "{}"}}, "m_SlotId": {}}})";
    edges_.push_back(fmt::format(R"({{"m_OutputSlot": {}, "m_InputSlot": {}}})", fmt::format(end, from, output),
                                 fmt::format(end, to, input)));
    return *this;
  }

  std::string as_graph(std::string_view root_fields = R"("m_Properties": [])") {
    node("end", "BlockNode", R"("m_SerializedDescriptor": "SurfaceDescription.BaseColor")");
    object("target", "UniversalTarget", R"("m_ActiveSubTarget": {"m_Id": "unlit"})");
    object("unlit", "UniversalUnlitSubTarget", R"("m_SGVersion": 2)");
    return text(fmt::format(
        R"("m_ActiveTargets": [{{"m_Id": "target"}}], "m_FragmentContext": {{"m_Blocks": [{{"m_Id": "end"}}]}}, {})",
        root_fields));
  }
  std::string as_sub_graph() {
    node("end", "SubGraphOutputNode", R"("m_Slots": [{"m_Id": "result"}])");
    object("result", "Vector1MaterialSlot", R"("m_Id": 1)");
    return text(R"("m_Properties": [])");
  }

 private:
  std::string text(std::string_view fields) const {
    return fmt::format(R"({{"m_Nodes": [{}], "m_Edges": [{}], {}}}{})", fmt::join(nodes_, ", "),
                       fmt::join(edges_, ", "), fields, objects_);
  }

  std::vector<std::string> nodes_;
  std::vector<std::string> edges_;
  std::string objects_;
};

std::string guid_number(int number) { return fmt::format("{:032}", number); }

std::string uses_sub_graph(int number) {
  return fmt::format(R"("m_SerializedSubGraph": "{{\"subGraph\": {{\"guid\": \"{}\"}}}}")", guid_number(number));
}

std::string program_of(const std::string& text, const MemorySources& files = {}) {
  const unity::Shader shader = read_graph({"Test.shadergraph", text}, files);
  std::string program;
  for (const unity::Chunk& chunk : shader.passes.at(0).program.chunks) program += chunk.text;
  return program;
}

Diagnostic failure_of(const std::string& text, const MemorySources& files = {}) {
  try {
    read_graph({"Test.shadergraph", text}, files);
  } catch (const Error& error) {
    return error.diagnostic;
  }
  return {};
}

std::string chain_of(int length) {
  GraphText graph;
  for (int i = 0; i < length; ++i)
    graph.node(std::to_string(i), "SineNode").edge(std::to_string(i), 1, i == 0 ? "end" : std::to_string(i - 1), 0);
  return graph.as_graph();
}

TEST(ReadGraph, NamesTheLineAtWhichTheJsonGoesWrong) {
  try {
    read_graph({"Test.shadergraph", "{\n\u00A0\"a\": NaN\n}\n\n{\n  \"b\": 1\n  \"c\": 2\n}\n"}, MemorySources());
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.diagnostic.origin.line, 7);
  }
}

}  // namespace

TEST(ReadGraph, RefusesALoopOfEdgesAtItsNode) {
  const Diagnostic failure =
      failure_of(GraphText().node("a", "SineNode").edge("a", 1, "a", 0).edge("a", 1, "end", 0).as_graph());
  EXPECT_EQ(failure.id, "graph-too-deep");
  EXPECT_THAT(failure.origin.node, HasSubstr("SineNode (a)"));
}

TEST(ReadGraph, FollowsLongChainsUpToTheLimit) {
  EXPECT_EQ(failure_of(chain_of(1990)).id, "");
  EXPECT_EQ(failure_of(chain_of(2010)).id, "graph-too-deep");
}

TEST(ReadGraph, RefusesASubGraphThatContainsItself) {
  MemorySources files;
  files.texts[guid_number(1)] =
      GraphText().node("a", "SubGraphNode", uses_sub_graph(1)).edge("a", 1, "end", 1).as_sub_graph();
  const std::string graph = GraphText().node("a", "SubGraphNode", uses_sub_graph(1)).edge("a", 1, "end", 0).as_graph();
  EXPECT_THAT(failure_of(graph, files).message, HasSubstr("contains itself"));
}

TEST(ReadGraph, WritesASubGraphOnceHoweverOftenItIsUsed) {
  MemorySources files;
  constexpr int levels = 30;
  for (int i = 0; i < levels; ++i) {
    GraphText text;
    text.node("sum", "AddNode").edge("sum", 2, "end", 1);
    for (const int side : {0, 1}) {
      if (i + 1 < levels)
        text.node(std::to_string(side), "SubGraphNode", uses_sub_graph(i + 1))
            .edge(std::to_string(side), 1, "sum", side);
    }
    files.texts[guid_number(i)] = text.as_sub_graph();
  }
  const std::string graph = GraphText().node("a", "SubGraphNode", uses_sub_graph(0)).edge("a", 1, "end", 0).as_graph();
  EXPECT_LT(program_of(graph, files).size(), levels * 300U);
}

TEST(ReadGraph, DropsTheEdgeFromAnOutputThatASubGraphHasLost) {
  MemorySources files;
  files.texts[guid_number(1)] = GraphText().as_sub_graph();
  const std::string graph = GraphText().node("a", "SubGraphNode", uses_sub_graph(1)).edge("a", 5, "end", 0).as_graph();
  EXPECT_THAT(program_of(graph, files), HasSubstr("sf_output(float4(((float3)0.0), 1.0));"));
}

TEST(ReadGraph, ReadsNumbersThatJsonLacks) {
  const std::string graph = GraphText()
                                .node("a", "IntegerNode", R"("m_Value": 7, "x": NaN, "y": -Infinity)")
                                .edge("a", 0, "end", 0)
                                .as_graph();
  EXPECT_THAT(program_of(graph), HasSubstr("7.0"));
}

// The name is the one that Unity stored beside this GUID in a later version of a real graph.
TEST(ReadGraph, DerivesTheReferenceNameThatEarlyFilesLack) {
  const std::string graph = GraphText()
                                .object("p", "Texture2DArrayShaderProperty",
                                        R"("m_Guid": {"m_GuidSerialized": "d6272a6a-1fe5-4b24-a8a0-7dc5038e7ba7"})")
                                .as_graph(R"("m_Properties": [{"m_Id": "p"}])");
  EXPECT_EQ(read_graph({"Test.shadergraph", graph}, MemorySources()).properties.at(0).name, "Texture2DArray_1BF30961");
}

TEST(ReadGraph, OrdersAndGroupsPropertiesAsTheBlackboardDoes) {
  const std::string graph =
      GraphText()
          .object("a", "Vector1ShaderProperty", R"("m_OverrideReferenceName": "_A", "m_GeneratePropertyBlock": false)")
          .object("b", "Vector1ShaderProperty",
                  R"("m_OverrideReferenceName": "_Größe", "m_FloatType": 1, "m_RangeValues": {"x": 2, "y": 5})")
          .object("c", "CategoryData", R"("m_Name": "Shape", "m_ChildObjectList": [{"m_Id": "b"}, {"m_Id": "a"}])")
          .as_graph(R"("m_Properties": [{"m_Id": "a"}, {"m_Id": "b"}], "m_CategoryData": [{"m_Id": "c"}])");
  const std::vector<unity::Property> properties = read_graph({"Test.shadergraph", graph}, MemorySources()).properties;
  ASSERT_EQ(properties.size(), 2U);
  EXPECT_EQ(properties[0].name, "_Größe");
  EXPECT_EQ(properties[0].group, "Shape");
  EXPECT_EQ(properties[0].range, (std::array{2.0F, 5.0F}));
  EXPECT_EQ(properties[1].scope, unity::PropertyScope::global);
}

TEST(ReadGraph, AFileWithAStretchMissingConvertsOrSaysWhyNot) {
  const std::string whole = GraphText()
                                .node("a", "UVNode")
                                .node("b", "SwizzleNode", R"("m_SGVersion": 1, "_maskInput": "yx")")
                                .node("c", "BlendNode", R"("m_BlendMode": 15)")
                                .edge("a", 0, "b", 0)
                                .edge("b", 1, "c", 1)
                                .edge("c", 2, "end", 0)
                                .as_graph();
  EXPECT_TRUE(rc::check([&] {
    const auto start = *rc::gen::inRange<size_t>(0, whole.size());
    const Diagnostic failure = failure_of(std::string(whole).erase(start, *rc::gen::inRange<size_t>(1, 60)));
    RC_ASSERT(failure.id.empty() || !diagnostic_summary(failure.id).empty());
  }));
}

TEST(GraphValue, VectorsWidenAndNarrowAsInUnity) {
  const auto converted = [](int from, Type to) {
    Value value{"v", vector_type(from)};
    return convert(value, to) ? value.code : "none";
  };
  EXPECT_EQ(converted(2, vector_type(3)), "float3(v, 0.0)");
  EXPECT_EQ(converted(2, vector_type(4)), "float4(v, 0.0, 1.0)");
  EXPECT_EQ(converted(3, vector_type(4)), "float4(v, 1.0)");
  EXPECT_EQ(converted(4, vector_type(1)), "v.x");
  EXPECT_EQ(converted(3, {Kind::boolean}), "(v.x != 0.0)");
  EXPECT_EQ(converted(4, {Kind::matrix, 2}), "none");
}

}  // namespace shaderferry::graph
