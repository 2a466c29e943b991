#include "project/shader_job.h"

#include <fmt/format.h>

#include <algorithm>

#include "assets/asset_sources.h"
#include "base/path.h"
#include "base/text.h"
#include "html/report_page.h"
#include "project/host_scene.h"
#include "project/material_text.h"
#include "project/parallel.h"
#include "project/source_lines.h"
#include "project/variant_set.h"

namespace shaderferry::project {
namespace {

/// UsePass and Fallback may name a stock shader.
class SourcesWithStock : public assets::AssetSources {
 public:
  using AssetSources::AssetSources;

  unity::SourcePointer find_shader(std::string_view name) const override {
    const stock::StockShader* shader = stock::find_shader(name);
    return shader != nullptr && shader->source ? shader->source : AssetSources::find_shader(name);
  }
};

/// A material, or the shader's default one, with each setting of the keywords that scripts switch.
struct Use {
  const assets::Asset* asset = nullptr;
  AssetResult* result = nullptr;
  MaterialJob* material = nullptr;  // null for the default one
  std::vector<Binding> bindings;    // indexed as in material_text()
  std::vector<PortedVariant*> variants;
  size_t current = 0;
};

std::string stock_stem(const stock::StockShader& shader) {
  return "shaderferry/stock/" + to_snake_case(replace_all(shader.name, "Universal Render Pipeline", "URP"));
}

Diagnostic as_seen_by_material(const ShaderJob& job, const MaterialJob& material, const Diagnostic& cause) {
  if (cause.id == "write-failed") return cause;
  const std::string name = job.asset != nullptr ? job.asset->shown() : material.result->shader_name;
  return {Severity::error, "shader-failed", fmt::format("Its shader {} has no port: {}", name, cause.message)};
}

}  // namespace

class ShaderConverter {
 public:
  ShaderConverter(const Run& run, const ShaderJob& job, const unity::SourceFile& file)
      : run_(run),
        job_(job),
        viewer_(job.asset != nullptr ? *job.asset : *job.materials.front()->asset),
        sources_(run.index, viewer_),
        read_(run, file, viewer_.kind == assets::AssetKind::graph, sources_),
        import_(viewer_.kind == assets::AssetKind::shader ? read_import() : assets::ShaderImport()),
        target_{shader_, import_, run.textures, run.options.keywords},
        variants_(
            run, read_, run.port_options(viewer_),
            job.asset != nullptr ? run.names.stem(*job.asset) : stock_stem(*job.materials.front()->stock_shader)) {}

  bool needs_text() const { return read_.needs_text(); }

  void compile() {
    if (viewer_.kind == assets::AssetKind::graph) {
      for (const unity::Chunk& chunk : shader_.passes.front().program.chunks) job_.result->source_text += chunk.text;
    }
    const unity::Material defaults = default_material(shader_);
    PortedVariant& plain = variants_.add(bind(target_, defaults, viewer_).recipe);
    variants_.port();
    if (plain.port) target_.plain_port = &*plain.port;
    std::copy_if(run_.options.switches.begin(), run_.options.switches.end(), std::inserter(switches_, switches_.end()),
                 [&](const std::string& keyword) { return responds_to(target_, keyword); });

    if (job_.asset != nullptr) uses_.push_back(bind_use({job_.asset, job_.result}, defaults));
    for (MaterialJob* each : job_.materials)
      uses_.push_back(bind_use({each->asset, each->result, each}, each->material));
    variants_.port();
  }

  void write() {
    if (job_.asset != nullptr) variants_.write(*uses_.front().variants[uses_.front().current], true);
    for (const Use& use : uses_) {
      for (PortedVariant* variant : use.variants) variants_.write(*variant, false);
    }
    for_each_in_parallel(uses_.size(),
                         [&](size_t i) { attempt(uses_[i].result->diagnostics, [&] { finish(uses_[i]); }); });
  }

 private:
  assets::ShaderImport read_import() const {
    try {
      return assets::read_shader_import(assets::read_meta(viewer_.path));
    } catch (const Error& error) {
      report(job_.result->diagnostics,
             {Severity::warning, error.diagnostic.id,
              "Any default textures in its .meta file are lost. " + error.diagnostic.message});
      return {};
    }
  }

  Use bind_use(Use use, const unity::Material& material) {
    for (size_t mask = 0; mask < size_t{1} << switches_.size(); ++mask) {
      std::optional<unity::Material> switched;
      size_t bit = 1;
      for (const std::string& keyword : switches_) {
        if (((mask & std::exchange(bit, bit * 2)) != 0) == material.keywords.contains(keyword)) continue;
        if (!switched) switched = material;
        if (switched->keywords.erase(keyword) == 0) switched->keywords.insert(keyword);
      }
      if (!switched) use.current = mask;
      use.bindings.push_back(bind(target_, switched ? *switched : material, *use.asset));
      use.variants.push_back(&variants_.add(use.bindings.back().recipe));
    }
    return use;
  }

  /// Returns whether every variant that the use needs has a port.
  bool take_diagnostics(const Use& use) const {
    for (const PortedVariant* variant : use.variants) {
      const Diagnostic* error = first_error(variant->diagnostics);
      if (error != nullptr && use.material != nullptr) {
        fail_material(run_, *use.material, as_seen_by_material(job_, *use.material, *error));
        return false;
      }
      for (Diagnostic diagnostic : variant->diagnostics) {
        if (job_.asset == nullptr) {
          diagnostic.origin = {};  // no line of a stock shader is the user's
        } else if (use.material != nullptr && diagnostic.origin.file.empty()) {
          diagnostic.origin.file = job_.asset->shown();
        }
        report(use.result->diagnostics, std::move(diagnostic));
      }
      if (error != nullptr) return false;
    }
    return true;
  }

  void describe(const Use& use, const Port& port) const {
    AssetResult& result = *use.result;
    result.type = port.type;
    result.switches = switches_;
    if (use.material == nullptr) {
      result.type_reason = port.type_reason;
      result.keywords = port.declared_keywords;
    }
    // A material lists only what the project as a whole must know of it, unless no entry lists its shader's.
    const bool lists_all = use.material == nullptr || job_.asset == nullptr;
    std::set<std::string_view> seen;
    for (const PortedVariant* variant : use.variants) {
      const Port& each = variant->port.value();
      result.renames.insert(each.renames.begin(), each.renames.end());
      result.runtime_files.insert(each.runtime_files.begin(), each.runtime_files.end());
      for (const PortedPass& pass : each.passes) {
        for (const Parameter& parameter : pass.parameters) {
          const bool is_listed = lists_all || parameter.scope == unity::PropertyScope::global;
          if (is_listed && seen.insert(parameter.name).second) result.parameters.push_back(parameter);
        }
      }
    }
  }

  /// In 2D the node supplies the main texture. The material only remembers its own, for previews and for the user.
  std::string sprite_of(const Use& use, const Binding& binding, const MaterialValues& values) const {
    const auto texture = binding.textures.find("_MainTex");
    if (texture == binding.textures.end() || values.textures.contains(texture->first)) return "";
    Diagnostics unimportant;
    return run_.textures.write(texture->second.reference, *use.asset, texture->first, unimportant).value_or("");
  }

  /// Writes the textures that the port really reads.
  MaterialValues values_of(const Use& use, const Binding& binding, const Port& port) const {
    MaterialValues values{.numbers = binding.numbers};
    for (const PortedPass& pass : port.passes) {
      for (const Parameter& parameter : pass.parameters) {
        const auto texture = binding.textures.find(parameter.unity_name);
        if (texture == binding.textures.end()) continue;
        Diagnostics diagnostics;
        const auto path = run_.textures.write(texture->second.reference, *use.asset, parameter.unity_name, diagnostics);
        if (path) values.textures[parameter.unity_name] = *path;
        for (Diagnostic& diagnostic : diagnostics) {
          const bool is_harmless = use.material == nullptr && texture->second.is_only_a_default;
          if (is_harmless && diagnostic.severity == Severity::warning) diagnostic.severity = Severity::note;
          report(use.result->diagnostics, std::move(diagnostic));
        }
      }
    }
    if (port.type == ShaderType::canvas_item && port.usage != unity::Usage::image_effect) {
      values.sprite = sprite_of(use, binding, values);
    }
    return values;
  }

  void finish(const Use& use) const {
    AssetResult& result = *use.result;
    result.shader_name = shader_.name;
    if (!take_diagnostics(use)) return;
    const Port& port = use.variants[use.current]->port.value();
    describe(use, port);
    result.shaders = use.variants[use.current]->shaders;

    std::vector<MaterialChain> chains;
    for (size_t i = 0; i < use.variants.size(); ++i) {
      const Port& each = use.variants[i]->port.value();
      chains.push_back({each.passes, use.variants[i]->shaders, values_of(use, use.bindings[i], each)});
    }
    const std::string& stem = run_.names.stem(*use.asset);
    const auto write = [&](size_t pass, const std::vector<MaterialChain>& written) {
      const std::string path = variants_.pass_stem(stem, pass) + (use.material != nullptr ? ".tres" : ".material.tres");
      return run_.output.write(path, material_text(written, use.current, switches_), result.diagnostics);
    };
    result.material = write(0, port.are_passes_alternatives ? only_pass(chains, 0) : chains);
    for (size_t pass = 1; port.are_passes_alternatives && pass < port.passes.size(); ++pass) {
      result.pass_materials.push_back(write(pass, only_pass(chains, pass)));
    }
    if (const auto scene = host_scene_text(port, file_name_of(stem), result.material)) {
      const std::string path = stem + (use.material != nullptr ? ".material.tscn" : ".tscn");
      result.scene = run_.output.write(path, *scene, result.diagnostics);
    }
  }

  static std::vector<MaterialChain> only_pass(std::vector<MaterialChain> chains, size_t pass) {
    for (MaterialChain& chain : chains) {
      const size_t nearest = std::min(pass, chain.passes.size() - 1);
      chain.passes = chain.passes.subspan(nearest, 1);
      chain.shaders = chain.shaders.subspan(nearest, 1);
    }
    return chains;
  }

  const Run& run_;
  const ShaderJob& job_;
  const assets::Asset& viewer_;  // whose project and settings apply
  const SourcesWithStock sources_;
  const ReadShader read_;
  const unity::Shader& shader_ = read_.shader();
  const assets::ShaderImport import_;
  BindingTarget target_;
  VariantSet variants_;
  std::set<std::string> switches_;
  std::vector<Use> uses_;
};

ShaderConversion::ShaderConversion(const Run& run, const ShaderJob& job) : run_(run), job_(job) {
  take_step([&] {
    if (job.asset != nullptr) file_ = assets::read_source(job.asset->path, *job.asset->input);
    if (job.asset != nullptr && job.asset->kind == assets::AssetKind::shader)
      job.result->source_text = file_.text.substr(0, html::max_shown_size);
    const unity::SourceFile& file = job.asset != nullptr ? file_ : *job.materials.front()->stock_shader->source;
    converter_ = std::make_unique<ShaderConverter>(run, job, file);
    constexpr size_t shrinkage = 4;  // from a file to what is read from it
    held_size_ = file_.text.size() / shrinkage;
    // The next file of the batch is then read into memory that the processor's cache still holds.
    if (!converter_->needs_text()) std::string().swap(file_.text);
    held_size_ += file_.text.size();
  });
}

ShaderConversion::~ShaderConversion() = default;

void ShaderConversion::compile() {
  if (converter_) take_step([&] { converter_->compile(); });
}

void ShaderConversion::write() {
  if (converter_) take_step([&] { converter_->write(); });
  converter_.reset();
  if (job_.asset != nullptr) quote_source_lines(*job_.asset, *job_.result);
  for (MaterialJob* material : job_.materials) material->material = {};
}

void ShaderConversion::take_step(const std::function<void()>& step) {
  Diagnostics failure;
  if (attempt(failure, step)) return;
  converter_.reset();
  if (job_.result != nullptr) report(job_.result->diagnostics, failure.front());
  for (MaterialJob* material : job_.materials)
    fail_material(run_, *material, as_seen_by_material(job_, *material, failure.front()));
}

}  // namespace shaderferry::project
