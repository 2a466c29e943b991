#include "project/inputs.h"

#include <fmt/format.h>

#include <unordered_map>

#include "assets/package.h"
#include "base/path.h"
#include "project/run.h"

namespace shaderferry::project {
namespace {

namespace fs = std::filesystem;

fs::file_type own_type(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type();
}

/// Many files that are named one by one lie in few folders, each of which is followed through its links once.
class InputFinder {
 public:
  explicit InputFinder(const assets::ProjectFinder& projects) : projects_(projects) {}

  assets::Input find(const std::string& argument);

 private:
  /// `type` is that of the path's last part itself, which may be a link.
  std::string real_path(const fs::path& path, fs::file_type type) {
    const std::string name = assets::to_utf8(path.filename());
    const bool is_plain = type == fs::file_type::regular || type == fs::file_type::directory;
    if (!is_plain || !path.has_parent_path() || name.empty() || name.ends_with('.'))
      return absolute_path(assets::to_utf8(path));
    const fs::path parent = path.parent_path();
    std::string& folder = real_folders_[assets::to_utf8(parent)];
    if (folder.empty()) folder = real_path(parent, own_type(parent));
    return join(folder, name);
  }

  const assets::ProjectFinder& projects_;
  std::unordered_map<std::string, std::string> real_folders_;
};

assets::Input InputFinder::find(const std::string& argument) {
  using assets::AssetKind;
  const fs::path path = assets::to_path(argument);
  const fs::file_type type = own_type(path);
  assets::Input input{.folder = real_path(path, type)};
  if (type == fs::file_type::regular || assets::is_file(input.folder)) {
    const AssetKind kind = assets::kind_of(input.folder).value_or(AssetKind::code);
    if (kind == AssetKind::code || kind == AssetKind::texture) {
      throw PathError(fmt::format("{} is not a shader, a graph, a material or a .unitypackage", argument));
    }
    input.is_package = kind == AssetKind::package;
    input.file = input.folder;
    input.folder = folder_of(input.file);
  } else if (!assets::is_folder(input.folder)) {
    throw PathError(fmt::format("there is no file or folder {}", argument));
  }
  input.root = projects_.project_around(input.folder).value_or(input.folder);
  return input;
}

}  // namespace

std::string absolute_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(assets::to_path(path), error);
  std::string result = error ? "" : assets::to_utf8(std::filesystem::weakly_canonical(absolute, error));
  if (error || result.empty()) throw PathError(fmt::format("cannot use the path '{}': {}", path, error.message()));
  if (result.ends_with('/') && result.find('/') + 1 != result.size()) result.pop_back();
  return result;
}

std::vector<assets::Input> find_inputs(const std::vector<std::string>& arguments, const std::string& output_folder,
                                       const assets::ProjectFinder& projects) {
  InputFinder finder(projects);
  std::vector<assets::Input> inputs;
  for (const std::string& argument : arguments) {
    const assets::Input& input = inputs.emplace_back(finder.find(argument));
    if (input.file.empty() && input.folder == output_folder) {
      throw PathError("the output folder must differ from the input");
    }
  }
  return inputs;
}

void unpack_packages(std::vector<assets::Input>& inputs, OutputFolder& output, Diagnostics& diagnostics) {
  std::string folder;
  for (const assets::Input& input : inputs) {
    if (!input.is_package) continue;
    const std::string name(file_name_of(input.file));
    Diagnostics found;
    attempt(found, [&] {
      if (folder.empty()) folder = output.make_scratch_folder();
      assets::unpack_package(input.file, folder, output.make_scratch_folder(), found);
    });
    const Diagnostic* error = first_error(found);
    if (error != nullptr && inputs.size() == 1 &&
        (folder.empty() || std::filesystem::is_empty(assets::to_path(folder)))) {
      throw PathError(fmt::format("{}: {} [{}]", name, error->message, error->id));
    }
    for (Diagnostic& diagnostic : found) diagnostics.emplace_back(std::move(diagnostic)).origin.file = name;
  }
  std::erase_if(inputs, [](const assets::Input& input) { return input.is_package; });
  if (!folder.empty()) inputs.push_back({.folder = folder, .root = folder, .is_package = true});
}

}  // namespace shaderferry::project
