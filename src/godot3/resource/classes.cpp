#include "godot3/resource/classes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace shaderferry::godot3 {

void upgrade_noise(Resource& resource, Section& section, Diagnostics& diagnostics) {
  Fields& fields = section.properties;
  const std::string type = resource.type_of(section);
  if (type == "NoiseTexture") {
    resource.set_type(section, "NoiseTexture2D");
    fields.rename("as_normalmap", "as_normal_map");
    fields.set("normalize", "false");
  } else if (type == "OpenSimplexNoise") {
    resource.set_type(section, "FastNoiseLite");
    // FastNoiseLite's simplex cells are about 0.6 times as large.
    const double period = std::max(std::strtod(std::string(fields.get("period", "64")).c_str(), nullptr), 0.1);
    fields.remove("period");
    fields.set("frequency", float_text(static_cast<float>(0.6 / period)));
    fields.set("octaves", std::string(fields.get("octaves", "3")));
    fields.rename("octaves", "fractal_octaves");
    fields.rename("persistence", "fractal_gain");
    fields.rename("lacunarity", "fractal_lacunarity");
    report(diagnostics, {Severity::warning,
                         "godot3-noise",
                         "OpenSimplexNoise became FastNoiseLite, which gives another pattern of a like scale.",
                         {.line = section.line}});
  }
}

void upgrade_instance_data(Fields& multimesh) {
  for (const auto& [format, flag] :
       {std::pair{"color_format", "use_colors"}, {"custom_data_format", "use_custom_data"}}) {
    if (multimesh.get(format, "0") == "0") continue;
    multimesh.set(format, "true");
    multimesh.rename(format, flag);
  }
}

void upgrade_tracks(Section& animation, const std::map<std::string, std::string>& renames) {
  for (Field& field : animation.properties) {
    field.value = replace_all(field.value, ":shader_param/", ":shader_parameter/");
    for (const auto& [old_name, name] : renames) {
      for (const char end : {'"', ':'}) {
        field.value =
            replace_all(field.value, ":shader_parameter/" + old_name + end, ":shader_parameter/" + name + end);
      }
    }
  }
}

}  // namespace shaderferry::godot3
