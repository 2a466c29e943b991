// Godot's own shaders, materials and scenes: upgraded where they are Godot 3's, and carried over as they are if not.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <vector>

#include "godot3/resource/upgrader.h"
#include "project/run.h"

namespace shaderferry::project {

class Godot3Job {
 public:
  /// Picks its assets from the selected ones, and names their outputs and those of the files that they refer to.
  Godot3Job(const assets::AssetIndex& index, OutputNames& names);

  bool takes(const assets::Asset& asset) const { return taken_.contains(&asset); }

  /// Writes the files, and adds an entry for each asset that has to do with shaders.
  void run(const Run& run, Result& result);

 private:
  struct Output {
    assets::Input input;  // with the Godot project as its root
    assets::Asset asset;
    std::string ending;
    bool is_reported = false;
  };

  bool concerns_shaders(const godot3::File& file);
  void plan(const godot3::File& file, const assets::Input& input, OutputNames& names);
  std::vector<const godot3::File*> list_resources();
  void write(const Run& run, const godot3::File& file, godot3::Upgrader& upgrader, AssetResult& result);
  void describe_resource(const Run& run, const godot3::File& file, const godot3::Resource& upgraded,
                         AssetResult& result);
  std::string path_of(const Run& run, const godot3::File& file) const;

  godot3::FileSet files_;
  std::set<const assets::Asset*> taken_;
  std::vector<const godot3::File*> order_;
  std::map<const godot3::File*, Output> outputs_;
  std::map<std::string, const assets::Input*> projects_;  // by folder
};

}  // namespace shaderferry::project
