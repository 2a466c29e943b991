// stb writes and reads the files, so the expected texels owe nothing to our PNG code.
#include "texture/remap_png.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>
#include <random>

#include "base/diagnostic.h"

namespace shaderferry::texture {
namespace {

using assets::Channel;
using Bytes = std::vector<uint8_t>;

std::string written_by_stb(const Bytes& samples, int width, int height, int channels, int filter) {
  std::string file;
  stbi_write_force_png_filter = filter;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(bytes), size);
  };
  stbi_write_png_to_func(append, &file, width, height, channels, samples.data(), 0);
  return file;
}

Bytes read_by_stb(const std::string& file) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<uint8_t, decltype(&stbi_image_free)> texels(
      stbi_load_from_memory(reinterpret_cast<const uint8_t*>(file.data()), static_cast<int>(file.size()), &width,
                            &height, nullptr, 4),
      stbi_image_free);
  return {texels.get(), texels.get() + ptrdiff_t{4} * width * height};
}

/// Grey or coloured, and opaque or not, with perhaps one sample that spoils it.
Bytes random_samples(size_t texels, size_t channels) {
  Bytes samples = *rc::gen::container<Bytes>(texels * channels, rc::gen::resize(100, rc::gen::arbitrary<uint8_t>()));
  const bool is_grey = channels >= 3 && *rc::gen::arbitrary<bool>();
  const bool is_opaque = channels % 2 == 0 && *rc::gen::arbitrary<bool>();
  for (size_t at = 0; at < samples.size(); at += channels) {
    if (is_grey) samples[at + 1] = samples[at + 2] = samples[at];
    if (is_opaque) samples[at + channels - 1] = 255;
  }
  if (*rc::gen::arbitrary<bool>()) samples[*rc::gen::resize(100, rc::gen::inRange<size_t>(0, samples.size()))] ^= 1;
  return samples;
}

TEST(RemapPng, GivesTheTexelsOfUnitysImporterUnderEveryFilter) {
  using enum Channel;
  const std::vector<std::array<Channel, 4>> mappings = {
      {r, g, b, one}, {r, g, b, grey}, {zero, zero, zero, a}, {r, zero, zero, one}, {b, inverse_g, r, inverse_a}};
  int remapped = 0;
  EXPECT_TRUE(rc::check([&] {
    const int width = *rc::gen::element(1, 2, 7, 19);
    const int height = *rc::gen::element(1, 2, 5);
    const int count = *rc::gen::element(1, 2, 3, 4);
    const Bytes samples = random_samples(static_cast<size_t>(width) * height, count);
    for (int filter = 0; filter <= 4; ++filter) {
      const std::string file = written_by_stb(samples, width, height, count, filter);
      const Bytes before = read_by_stb(file);
      for (const auto& channels : mappings) {
        const std::optional<std::string> result = remap_png(file, channels);
        if (!result) continue;
        ++remapped;
        Bytes expected;
        for (const uint8_t* t = before.data(); t != before.data() + before.size(); t += 4) {
          const std::array<int, 11> by_channel = {t[0],
                                                  t[1],
                                                  t[2],
                                                  t[3],
                                                  255 - t[0],
                                                  255 - t[1],
                                                  255 - t[2],
                                                  255 - t[3],
                                                  0,
                                                  255,
                                                  (t[0] + t[1] + t[2] + 1) / 3};
          for (const Channel each : channels) expected.push_back(by_channel.at(static_cast<size_t>(each)));
        }
        RC_ASSERT(read_by_stb(*result) == expected);
      }
    }
  }));
  EXPECT_GT(remapped, 1000);
}

TEST(RemapPng, SeesEveryRowOfALargePictureOfNoise) {
  using enum Channel;
  constexpr int side = 400;
  std::mt19937 random(1);
  Bytes samples;
  for (int i = 0; i < side * side; ++i) samples.insert(samples.end(), 4, random());
  for (const bool is_grey : {true, false}) {
    if (!is_grey) samples[samples.size() - 2] ^= 1;
    Bytes expected = samples;
    for (size_t at = 3; at < expected.size(); at += 4) expected[at] = 255;
    const std::string result = remap_png(written_by_stb(samples, side, side, 4, 0), {r, g, b, one}).value();
    EXPECT_TRUE(read_by_stb(result) == expected);
    EXPECT_EQ(result.find("PLTE") < result.find("IDAT"), is_grey);
  }
}

TEST(RemapPng, LeavesDamagedRowsToTheDecoderAndRefusesAFileThatIsCutShort) {
  using enum Channel;
  std::string file = written_by_stb(Bytes(48, 7), 4, 4, 3, 0);
  EXPECT_TRUE(remap_png(file, {r, g, b, grey}));
  EXPECT_THROW(remap_png(file.substr(0, file.size() - 20), {r, g, b, grey}), Error);
  file[file.find("IDAT") + 8] ^= 0x55;
  EXPECT_FALSE(remap_png(file, {r, g, b, grey}));
}

}  // namespace
}  // namespace shaderferry::texture
