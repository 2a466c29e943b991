#include "shaderlab/read_shaderlab.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "shaderlab/document.h"
#include "shaderlab/light_modes.h"
#include "shaderlab/outline.h"
#include "shaderlab/references.h"
#include "shaderlab/usage.h"

namespace shaderferry::shaderlab {
namespace {

using PassList = std::vector<const PassBlock*>;

/// "transparent+1", or a plain number.
int queue_of(const SubShader& subshader) {
  const std::string tag = replace_all(subshader.tag("queue"), " ", "");
  const std::pair<std::string_view, int> queues[] = {{"background", 1000},
                                                     {"geometrylast", 2500},
                                                     {"geometry", 2000},
                                                     {"alphatest", 2450},
                                                     {"transparent", 3000},
                                                     {"overlay", 4000},
                                                     {"", 0}};
  const auto* named = std::find_if(std::begin(queues), std::end(queues),
                                   [&](const auto& queue) { return tag.starts_with(queue.first); });
  std::string_view rest = std::string_view(tag).substr(named->first.size());
  if (rest.starts_with('+')) rest.remove_prefix(1);
  short offset = 0;
  const bool has_offset = std::from_chars(rest.data(), rest.data() + rest.size(), offset).ec == std::errc();
  return named->first.empty() && !has_offset ? 2000 : std::clamp(named->second + offset, 0, 5000);
}

PassList visible_passes(const SubShader& subshader) {
  const PassList passes = forward_passes(subshader);
  return passes.empty() ? custom_passes(subshader) : passes;
}

/// Throws Error for a SubShader that gives no picture.
void require_picture(const SubShader& subshader) {
  const PassList passes = visible_passes(subshader);
  if (std::all_of(passes.begin(), passes.end(), [](auto* pass) { return pass->light_mode == "forwardadd"; })) {
    throw Error("no-visible-pass", "The SubShader has no pass that a forward renderer draws.", subshader.origin);
  }
  for (const PassBlock* pass : passes) {
    if (!pass->program || pass->program->language != Language::glsl) continue;
    throw Error("glsl-program", "The pass is written in GLSL, and only HLSL and Cg are converted.", pass->origin);
  }
}

/// 0 for a SubShader that a desktop draws in the built-in pipeline or URP, and more for a second choice.
int reluctance(const SubShader& subshader) {
  const PassList passes = forward_passes(subshader);
  if (passes.empty()) return 3;
  const Outline outline(passes);
  const bool is_for_other_platforms =
      outline.has_pragma("only_renderers") &&
      !(outline.has_pragma("only_renderers", "d3d11") || outline.has_pragma("only_renderers", "glcore"));
  if (is_for_other_platforms) return 2;
  return pipeline_of(subshader) == Pipeline::high_definition ? 1 : 0;
}

SubShader choose_subshader(const Document& document, References& references) {
  std::optional<SubShader> best;
  int best_reluctance = 0;
  std::optional<Error> first_error;
  for (const SubShader& each : document.subshaders) {
    try {
      SubShader candidate = references.with_used_passes(each);
      require_picture(candidate);
      const int candidate_reluctance = document.subshaders.size() == 1 ? 0 : reluctance(candidate);
      if (candidate_reluctance == 0) return candidate;
      if (best && best_reluctance <= candidate_reluctance) continue;
      best = std::move(candidate);
      best_reluctance = candidate_reluctance;
    } catch (const Error& error) {
      // A later SubShader is a stand-in for weak hardware, so it does not make up for a missing file.
      if (error.diagnostic.id != "glsl-program" && error.diagnostic.id != "no-visible-pass" && !best) throw;
      if (!first_error) first_error = error;
    }
  }
  if (best) return std::move(*best);
  throw first_error.value_or(Error("no-visible-pass", "The shader has no SubShader.", document.origin));
}

/// A shader with no passes of its own is its Fallback under another name.
const Document& document_with_passes(const Document& document, References& references) {
  const Document* current = &document;
  for (int depth = 0; depth <= max_reference_depth; ++depth) {
    const bool has_passes = std::any_of(current->subshaders.begin(), current->subshaders.end(),
                                        [](const SubShader& each) { return !each.passes.empty(); });
    if (has_passes || current->fallback.empty()) return *current;
    const Document* fallback = references.find(current->fallback);
    if (!fallback) {
      throw Error("missing-pass",
                  fmt::format("The shader only falls back on \"{}\", which is not in the project.", current->fallback),
                  current->origin);
    }
    current = fallback;
  }
  throw Error("shaderlab-limit", "The shader's Fallbacks lead in a circle.", document.origin);
}

unity::Program program_of(const PassBlock& pass) {
  if (!pass.program) return fixed_function_program(pass.fixed_function, pass.origin);
  unity::Program program{.is_cg = pass.program->language == Language::cg};
  for (const Code& code : code_of(pass)) program.chunks.push_back(*code.chunk);
  return program;
}

/// A ForwardAdd pass lights the same faces as its base pass, which tells a body's from an outline's.
void attach_additive_pass(const PassBlock& additive, unity::Shader& shader) {
  const unity::RenderState state = additive.state.resolved();
  const auto fit = [&](const unity::Pass& pass) {
    if (pass.additive_program) return 0;
    const bool has_same_faces =
        pass.state.cull.value == state.cull.value && pass.state.cull.property == state.cull.property;
    const bool draws_color = pass.state.color_mask.value != 0;
    return 1 + (draws_color ? 4 : 0) + (pass.light_mode == "forwardbase" ? 2 : 0) + (has_same_faces ? 1 : 0);
  };
  unity::Pass& base = *std::max_element(shader.passes.begin(), shader.passes.end(),
                                        [&](const auto& a, const auto& b) { return fit(a) < fit(b); });
  if (base.additive_program) {
    report(shader.diagnostics,
           {Severity::warning, "pass-left-out", "This ForwardAdd pass has no base pass of its own, so it is left out.",
            additive.origin});
    return;
  }
  base.additive_program = program_of(additive);
  base.additive_state = state;
}

void add_passes(const PassList& passes, unity::Shader& shader) {
  for (const PassBlock* pass : passes) {
    for (const Diagnostic& diagnostic : pass->state.diagnostics) report(shader.diagnostics, diagnostic);
    if (pass->light_mode == "forwardadd") continue;
    shader.passes.push_back({.name = pass->name,
                             .light_mode = pass->light_mode,
                             .state = pass->state.resolved(),
                             .program = program_of(*pass),
                             .origin = pass->origin});
  }
  for (const PassBlock* pass : passes) {
    if (pass->light_mode == "forwardadd") attach_additive_pass(*pass, shader);
  }
}

void report_custom_passes(const SubShader& subshader, unity::Shader& shader) {
  const bool are_ported = forward_passes(subshader).empty();
  for (const PassBlock* pass : custom_passes(subshader)) {
    const std::string message =
        fmt::format("Only the project's own renderer code draws the LightMode \"{}\". {}", pass->light_mode,
                    are_ported ? "The port draws it like any other pass." : "That pass is left out.");
    report(shader.diagnostics, {Severity::warning, "custom-light-mode", message, pass->origin});
  }
}

}  // namespace

unity::Shader read_shaderlab(const unity::SourceFile& file, const unity::Sources& sources) {
  Document document = parse_document(file);
  References references(sources);
  const Document& drawn = document_with_passes(document, references);
  const SubShader subshader = choose_subshader(drawn, references);

  unity::Shader shader{.name = document.name, .file = file.path, .queue = queue_of(subshader)};
  PassList passes = visible_passes(subshader);
  const Outline outline(passes);
  UsageChoice choice = choose_usage(document, subshader, passes, outline, shader.queue);
  shader.usage = choice.usage;
  shader.usage_reason = std::move(choice.reason);
  // A script picks among an image effect's passes, whatever their tags.
  if (const Pipeline pipeline = pipeline_of(subshader);
      pipeline != Pipeline::built_in && shader.usage != unity::Usage::image_effect) {
    passes = one_pass_per_light_mode(passes, pipeline);
  }
  add_passes(passes, shader);
  report_custom_passes(subshader, shader);
  for (const PassBlock& pass : subshader.passes) {
    if (pass.kind == PassKind::grab) shader.grab_textures.push_back(pass.name);
  }
  shader.casts_shadows = references.casts_shadows(subshader, drawn.fallback);
  shader.properties = std::move(document.properties.list);
  return shader;
}

}  // namespace shaderferry::shaderlab
