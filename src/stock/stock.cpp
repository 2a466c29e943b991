#include "stock/stock.h"

#include "base/embedded.h"
#include "base/memo.h"
#include "base/text.h"

namespace shaderferry::stock {
namespace {

struct Row {
  std::string_view name;
  int64_t built_in_id;
  std::string_view guid;
};

constexpr Row rows[] = {
    {"Standard", 46, ""},
    {"Standard (Specular setup)", 45, ""},
    {"Universal Render Pipeline/Lit", 0, "933532a4fcc9baf4fa0491de14d08ed7"},
    {"Universal Render Pipeline/Simple Lit", 0, "8d2bb70cbf9db8d4da26e15b26e74248"},
    {"Universal Render Pipeline/Unlit", 0, "650dd9526735d5b46b79224bc6e94025"},
    {"HDRP/Lit", 0, "6e4ae4064600d784cac1e41a9e6f2e59"},
};

const StockShader* shader_of(const Row& row) {
  static const Memo<const Row*, StockShader> shaders;
  return &shaders.get(&row, [&] {
    StockShader shader{.name = std::string(row.name)};
    const std::string path = "library/stock/" + to_snake_case(row.name) + ".shader";
    if (const auto text = embedded_file(path)) {
      shader.source = std::make_shared<unity::SourceFile>(unity::SourceFile{path, std::string(*text)});
    }
    return shader;
  });
}

}  // namespace

const StockShader* find_shader(const unity::Reference& reference) {
  if (reference.guid.empty()) return nullptr;
  for (const Row& row : rows) {
    if (reference.is_built_in() ? row.built_in_id == reference.file_id : row.guid == reference.guid)
      return shader_of(row);
  }
  return nullptr;
}

const StockShader* find_shader(std::string_view name) {
  for (const Row& row : rows) {
    if (row.name == name) return shader_of(row);
  }
  return nullptr;
}

}  // namespace shaderferry::stock
