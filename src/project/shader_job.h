// One shader and the materials that use it, on their way to .gdshader and .tres files.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "project/material_job.h"
#include "project/run.h"

namespace shaderferry::project {

struct ShaderJob {
  /// A ShaderLab file or a graph, which gets a default material and an entry in the report. Null for a stock shader.
  const assets::Asset* asset = nullptr;
  AssetResult* result = nullptr;
  std::vector<MaterialJob*> materials;
};

class ShaderConverter;

/// A job in three steps, of which the constructor is the first and reads the file. Every failure ends as a diagnostic
/// of the assets concerned, and leaves the later steps nothing to do.
class ShaderConversion {
 public:
  ShaderConversion(const Run& run, const ShaderJob& job);
  ShaderConversion(const ShaderConversion&) = delete;
  ShaderConversion& operator=(const ShaderConversion&) = delete;
  ~ShaderConversion();

  void compile();
  void write();

  /// A rough count of the bytes that it holds between steps.
  size_t held_size() const { return held_size_; }

 private:
  void take_step(const std::function<void()>& step);

  const Run& run_;
  const ShaderJob& job_;
  unity::SourceFile file_;
  size_t held_size_ = 0;
  std::unique_ptr<ShaderConverter> converter_;
};

}  // namespace shaderferry::project
