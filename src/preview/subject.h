// From what the user named to the materials that Godot is to show.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "project/convert.h"

namespace shaderferry::preview {

struct Item {
  std::string label;
  std::string resource;  // a material, a shader or a scene
  std::string host;      // the scene that carries it, for an image effect or a decal
  std::map<std::string, std::string> renames;
};

struct Subject {
  std::string project;  // a Godot project in which the items load
  std::vector<Item> items;
  bool is_single = true;                      // one file was named, and not a folder or a package
  std::string converted_folder;               // if it is the output of an earlier `convert`
  std::optional<project::Result> conversion;  // if it had to be converted
};

/// Unity's files are converted with `options`, whose output is a folder that we may fill. Throws PathError.
Subject open_subject(const std::string& input, project::Options options);

}  // namespace shaderferry::preview
