#include "godot3/resource/file_set.h"

#include "assets/files.h"
#include "assets/godot_project.h"
#include "base/path.h"
#include "base/text.h"
#include "godot3/shader/syntax.h"

namespace shaderferry::godot3 {
namespace {

File::Kind kind_of_file(std::string_view path) {
  const std::string extension = to_lower(extension_of(path));
  if (extension == ".shader" || extension == ".gdshader") return File::Kind::shader;
  if (extension == ".gdshaderinc") return File::Kind::include;
  return extension == ".tres" || extension == ".tscn" ? File::Kind::resource : File::Kind::other;
}

void read_file(File& file) {
  if (file.kind == File::Kind::other) return;
  file.bytes = assets::read_bytes(file.path);
  const std::string text = assets::to_source_text(file.bytes);
  if (file.kind != File::Kind::resource) return;
  for (const Section& section : file.resource.emplace(read_resource(text)).sections) {
    file.sections.emplace(reference_to(section), &section);
  }
}

}  // namespace

bool Object::is_shader() const {
  if (!section) return file && file->kind == File::Kind::shader;
  return section->tag != "ext_resource" && section != file->resource->sections.data() &&
         (type() == "Shader" || (type() == "VisualShader" && file->resource->is_godot3()));
}

std::string Object::code() const { return section ? unquote(section->properties.get("code")) : file->bytes; }

const File& FileSet::open(const std::string& path, const std::string& fallback_folder) {
  const std::string folder = assets::find_godot_project(folder_of(path)).value_or(fallback_folder);
  const auto [project, is_new] = projects_.try_emplace(folder);
  if (is_new) {
    const auto settings = assets::read_start(join(folder, "project.godot"), assets::max_text_size);
    project->second = {folder, to_text(settings.value_or(""))};
  }
  return open(path, project->second);
}

const File& FileSet::open(const std::string& path, const GodotProject& project) {
  const auto [entry, is_new] = files_.try_emplace(path, File{path, &project, kind_of_file(path)});
  try {
    if (is_new) read_file(entry->second);
  } catch (const Error& error) {
    entry->second.failure = error.diagnostic;
  }
  return entry->second;
}

const File* FileSet::find(const File& from, std::string_view path) {
  const std::string joined = resolve_resource(path, from.project->folder, folder_of(from.path));
  const std::string plain = assets::to_utf8(assets::to_path(joined).lexically_normal());
  return path_below(plain, from.project->folder) && assets::is_file(plain) ? &open(plain, *from.project) : nullptr;
}

Object FileSet::follow(const File& from, std::string_view value) {
  const std::vector<Reference> references = find_references(value);
  const auto found = references.size() == 1 ? from.sections.find(references[0]) : from.sections.end();
  if (found == from.sections.end()) return {};
  if (found->second->tag == "sub_resource") return {&from, found->second};
  const File* file = find(from, found->second->attribute("path"));
  if (!file) return {};
  const auto main = file->sections.find({"resource"});
  return {file, main == file->sections.end() ? nullptr : main->second};
}

std::vector<const File*> FileSet::dependencies(const File& file) {
  std::vector<const File*> found;
  if (file.resource) {
    for (const Section& section : file.resource->sections) {
      if (section.tag == "ext_resource") found.push_back(find(file, section.attribute("path")));
    }
  } else if (file.kind != File::Kind::resource) {
    for (const std::string_view path : find_includes(file.bytes)) found.push_back(find(file, unquote(path)));
  }
  std::erase(found, nullptr);
  return found;
}

std::vector<std::string_view> find_includes(std::string_view code) {
  if (code.find("include") == std::string_view::npos) return {};
  const std::vector<hlsl::Token> tokens = lex_godot(code, 1);
  std::vector<std::string_view> paths;
  for (size_t i = 2; i < tokens.size(); ++i) {
    if (tokens[i - 2] == "#" && tokens[i - 1] == "include" && tokens[i].kind == hlsl::TokenKind::string) {
      paths.push_back(tokens[i].text);
    }
  }
  return paths;
}

}  // namespace shaderferry::godot3
