#include "preview/gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <vector>

namespace shaderferry::preview {
namespace {

constexpr int palette_size = 256;

void require(int status) {
  if (status != GIF_OK) throw std::runtime_error("cannot encode the GIF");
}

int append_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

void loop_for_ever(GifFileType* gif) {
  constexpr std::string_view application = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> repeat_count = {1, 0, 0};
  require(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(gif, application.size(), application.data()));
  require(EGifPutExtensionBlock(gif, repeat_count.size(), repeat_count.data()));
  require(EGifPutExtensionTrailer(gif));
}

/// giflib's palettes keep five bits of a channel. An ordered dither hides the bands, and stands still between frames.
GifByteType dithered(unsigned char level, size_t x, size_t y) {
  constexpr std::array<int, 16> pattern = {0, 4, 1, 5, 6, 2, 7, 3, 1, 5, 0, 4, 7, 3, 6, 2};
  return std::min(level + pattern.at(y % 4 * 4 + x % 4), 255);
}

void add_frame(GifFileType* gif, const Animation& animation, int frame) {
  const std::string pixels = animation.read_frame(frame);
  const size_t count = static_cast<size_t>(animation.width) * animation.height;
  std::array<std::vector<GifByteType>, 3> channels;
  for (size_t i = 0; i < count * 3; ++i) {
    channels.at(i % 3).push_back(dithered(pixels.at(i), i / 3 % animation.width, i / 3 / animation.width));
  }
  std::vector<GifByteType> indices(count);
  std::array<GifColorType, palette_size> colors{};
  int color_count = palette_size;
  require(GifQuantizeBuffer(animation.width, animation.height, &color_count, channels[0].data(), channels[1].data(),
                            channels[2].data(), indices.data(), colors.data()));

  // Delays are whole hundredths of a second, and browsers slow down any below 2.
  const auto start_of = [&](int i) {
    return static_cast<int>(std::lround(animation.seconds * 100 * i / animation.frame_count));
  };
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::max(start_of(frame + 1) - start_of(frame), 2),
                                     NO_TRANSPARENT_COLOR};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

  const ColorMapObject palette{palette_size, 8, false, colors.data()};
  require(EGifPutImageDesc(gif, 0, 0, animation.width, animation.height, false, &palette));
  require(EGifPutLine(gif, indices.data(), static_cast<int>(count)));
}

}  // namespace

std::string encode_gif(const Animation& animation) {
  std::string bytes;
  const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append_bytes, nullptr));
  require(gif ? GIF_OK : GIF_ERROR);
  EGifSetGifVersion(gif.get(), true);
  require(EGifPutScreenDesc(gif.get(), animation.width, animation.height, 8, 0, nullptr));
  loop_for_ever(gif.get());
  for (int frame = 0; frame < animation.frame_count; ++frame) add_frame(gif.get(), animation, frame);
  gif.reset();
  return bytes;
}

}  // namespace shaderferry::preview
