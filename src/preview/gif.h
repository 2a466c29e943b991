#pragma once

#include <functional>
#include <string>

namespace shaderferry::preview {

struct Animation {
  int width = 0;
  int height = 0;
  int frame_count = 0;
  double seconds = 0;
  std::function<std::string(int frame)> read_frame;  // rows from the top, three bytes a pixel
};

/// The bytes of a GIF file that loops.
std::string encode_gif(const Animation& animation);

}  // namespace shaderferry::preview
