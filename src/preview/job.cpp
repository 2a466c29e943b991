#include "preview/job.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <stdexcept>

#include "assets/files.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::preview {
namespace {

constexpr int picture_side = 512;
constexpr int thumbnail_side = 160;
constexpr double frames_a_second = 25;

void demand(bool condition, const std::string& complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

std::pair<int, int> parse_size(const std::string& size) {
  const auto side = [&](std::string_view text) {
    int value = 0;
    const bool is_number =
        std::from_chars(text.data(), text.data() + text.size(), value).ptr == text.data() + text.size();
    demand(is_number && value >= 2 && value <= max_side,
           fmt::format("--size takes N or WIDTHxHEIGHT, from 2 to {}, not '{}'", max_side, size));
    return value;
  };
  const size_t cross = size.find('x');
  return {side(size.substr(0, cross)), side(cross == std::string::npos ? size : size.substr(cross + 1))};
}

nlohmann::json parse_setting(const std::string& setting) {
  const size_t equals = setting.find('=');
  demand(equals != std::string::npos && equals > 0, fmt::format("--set takes NAME=VALUE, not '{}'", setting));
  return nlohmann::json::array({setting.substr(0, equals), setting.substr(equals + 1)});
}

nlohmann::json parse_tween(const std::string& tween) {
  const size_t equals = tween.find('=');
  const size_t colon = tween.find(':', equals);
  demand(colon != std::string::npos && equals > 0, fmt::format("--tween takes NAME=FROM:TO, not '{}'", tween));
  return {tween.substr(0, equals), tween.substr(equals + 1, colon - equals - 1), tween.substr(colon + 1)};
}

std::string parse_mesh(const std::string& mesh) {
  if (mesh.empty()) return "sphere";
  if (mesh == "sphere" || mesh == "cube" || mesh == "plane" || mesh == "sprite") return mesh;
  demand(assets::is_file(mesh), fmt::format("--mesh takes sphere, cube, plane, sprite or a glTF file, not '{}'", mesh));
  return project::absolute_path(mesh);
}

}  // namespace

nlohmann::json make_job(const Options& options, const Subject& subject) {
  const std::string format = to_lower(extension_of(options.output));
  const bool is_animation = format == ".gif";
  demand(options.output.empty() || is_animation || format == ".png", "-o takes a .png file, or a .gif to animate");
  demand(is_animation || (options.tweens.empty() && !options.frames), "an animation needs -o with a .gif file");
  demand(subject.is_single || !is_animation, "an animation shows one shader or material, not a folder of them");
  demand(subject.is_single || !options.output.empty() || !subject.converted_folder.empty(),
         "the live window shows one file. For a sheet of all these materials, add -o FILE.png");
  demand(options.port.shown.empty() || (subject.is_single && subject.conversion),
         "--show needs one Unity shader, graph or material");
  if (!options.beside.empty()) {
    demand(subject.is_single && format == ".png", "--beside needs one shader or material, and -o with a .png file");
    demand(assets::is_file(options.beside), fmt::format("there is no file {}", options.beside));
    demand(project::absolute_path(options.beside) != project::absolute_path(options.output),
           "-o would replace the screenshot");
  }

  const int side = subject.is_single ? picture_side : thumbnail_side;
  const auto [width, height] = options.size.empty() ? std::pair{side, side} : parse_size(options.size);
  const int frames = std::clamp(static_cast<int>(options.duration * frames_a_second), 1, max_frames);
  nlohmann::json job = {{"is_single", subject.is_single},
                        {"is_animation", is_animation},
                        {"width", width},
                        {"height", height},
                        {"shape", parse_mesh(options.mesh)},
                        {"background", options.background},
                        {"time", options.time},
                        {"duration", options.duration},
                        {"frames", is_animation ? options.frames.value_or(frames) : 1},
                        {"beside", options.beside.empty() ? "" : project::absolute_path(options.beside)},
                        {"folder", project::absolute_path(".")}};
  job["items"] = job["settings"] = job["tweens"] = nlohmann::json::array();
  for (const std::string& setting : options.settings) job["settings"].push_back(parse_setting(setting));
  for (const std::string& tween : options.tweens) job["tweens"].push_back(parse_tween(tween));
  for (const Item& item : subject.items) {
    job["items"].push_back(
        {{"label", item.label}, {"resource", item.resource}, {"host", item.host}, {"renames", item.renames}});
  }
  return job;
}

}  // namespace shaderferry::preview
