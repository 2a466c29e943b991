#include "fuzz.h"
#include "texture/remap_png.h"

// The chunks and rows of a PNG file, which we read to remap its channels.
void shaderferry::fuzz(const std::string& bytes) {
  using enum assets::Channel;
  texture::remap_png(bytes, {r, g, b, one});
  texture::remap_png(bytes, {zero, zero, zero, a});
}
