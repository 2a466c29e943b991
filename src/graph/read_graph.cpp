#include "graph/read_graph.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "graph/show_node.h"
#include "graph/stages.h"

namespace shaderferry::graph {
namespace {

/// All of the graph's own, used or not, since a Custom Function's code may read any of them. One that may be a
/// texture's size or tiling waits until that texture is known.
void declare_inputs(Writer& writer) {
  for (const Input& input : writer.graph.inputs) {
    if (input.type == "ShaderKeyword") {
      writer.uniforms.keyword_test(input, 0, false);
    } else if (type_of_class(input.type) && !input.name.ends_with("_ST") && !input.name.ends_with("_TexelSize")) {
      writer.uniforms.property(input);
    }
  }
  for (const Input& input : writer.graph.inputs) {
    if (type_of_class(input.type)) writer.uniforms.property(input);
  }
}

/// What the pipeline's pass has set up by the time that it includes a Custom Function's code.
std::string pipeline_prelude(const Target& target) {
  constexpr std::string_view include = "#include \"Packages/com.unity.render-pipelines.";
  if (target.pipeline == Pipeline::high_definition) {
    return fmt::format("{}high-definition/Runtime/ShaderLibrary/ShaderVariables.hlsl\"\n", include);
  }
  if (target.pipeline == Pipeline::built_in) return "#define BUILTIN_TARGET_API 1\n#include \"Lighting.cginc\"\n";
  return fmt::format("{}universal/ShaderLibrary/Lighting.hlsl\"\n#define SHADERPASS {}\n", include,
                     target.material == Material::lit ? "SHADERPASS_FORWARD" : "SHADERPASS_UNLIT");
}

unity::Program write_program(Writer& writer) {
  declare_inputs(writer);
  unity::Chunk stages = write_stages(writer);
  const bool has_authors_code = !writer.authors_code.empty();
  unity::Chunk head = generated_chunk(writer.graph);
  head.text = (has_authors_code ? pipeline_prelude(writer.target) : "") + "#pragma shaderferry graph\n" +
              writer.uniforms.declarations(has_authors_code);
  for (const auto& [block, name] : writer.interpolators) {
    head.text += fmt::format("varying {} {};\n", vector_type(block->interpolator_width).hlsl(), name);
  }
  unity::Program program;
  program.chunks.push_back(std::move(head));
  for (std::vector<unity::Chunk>* chunks : {&writer.authors_code, &writer.functions}) {
    std::move(chunks->begin(), chunks->end(), std::back_inserter(program.chunks));
  }
  program.chunks.push_back(std::move(stages));
  return program;
}

void set_usage(unity::Shader& shader, Material material) {
  const auto set = [&](unity::Usage usage, std::string_view name) {
    shader.usage = usage;
    shader.usage_reason = fmt::format("it is a {} graph", name);
  };
  switch (material) {
    case Material::unlit:
    case Material::lit: break;
    case Material::sprite_unlit:
    case Material::sprite_lit: set(unity::Usage::sprite, "Sprite"); break;
    case Material::canvas: set(unity::Usage::ui, "Canvas"); break;
    case Material::fullscreen: set(unity::Usage::image_effect, "Fullscreen"); break;
    case Material::decal: set(unity::Usage::decal, "Decal"); break;
  }
}

Drawing drawing_of(const Graph& graph, const Target& target) {
  Drawing drawing{.group_titles = {graph.group_titles.begin(), graph.group_titles.end()},
                  .vertex_output = stored_rect(graph.root["m_VertexContext"]["m_Position"]),
                  .fragment_output = stored_rect(graph.root["m_FragmentContext"]["m_Position"])};
  for (const Node& node : graph.nodes)
    drawing.nodes[node.label()] = {std::string(node.title()), node.bounds(), node.group};
  for (const Block& block : target.blocks) {
    const Node& node = *block.input.node;
    drawing.nodes.erase(node.label());
    if (node.type != "BlockNode") drawing.vertex_output = drawing.fragment_output = node.bounds();
  }
  for (const Note& note : graph.notes) {
    const std::string_view gap = note.title.empty() || note.text.empty() ? "" : "\n";
    drawing.notes.push_back({fmt::format("{}{}{}", note.title, gap, note.text), note.bounds, note.group});
  }
  return drawing;
}

}  // namespace

unity::Shader read_graph(const unity::SourceFile& file, const unity::Sources& sources,
                         const SubGraphFiles& sub_graph_files, const ReadOptions& options) {
  const auto& [shown_node, surface_options, drawing] = options;
  const std::unique_ptr<Graph> graph = parse_graph(file);
  Target target = read_target(*graph, surface_options);
  if (!shown_node.empty()) show_node(*graph, target, shown_node);
  Writer writer{*graph, target, sources, sub_graph_files, drawing != nullptr};
  if (drawing != nullptr) *drawing = drawing_of(*graph, target);
  writer.diagnostics = target.diagnostics;

  unity::Shader shader{.file = file.path,
                       .queue = target.queue,
                       .casts_shadows = target.casts_shadows,
                       .surface_options = target.surface_options};
  const std::string_view folder = graph->root["m_Path"].text();
  shader.name = fmt::format("{}/{}", folder.empty() ? "Shader Graphs" : folder, graph->name());
  shader.passes.push_back({.state = target.state, .program = write_program(writer)});
  shader.properties = writer.uniforms.take_properties();
  shader.diagnostics = std::move(writer.diagnostics);
  set_usage(shader, target.material);
  return shader;
}

}  // namespace shaderferry::graph
