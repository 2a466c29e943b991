#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <stb_image.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "base/text.h"
#include "project/output_names.h"
#include "project/parallel.h"
#include "project/resource_text.h"
#include "project/settings_text.h"
#include "texture/encode.h"
#include "texture/pixels.h"

namespace shaderferry::project {
namespace {

TEST(Settings, AnEntryIsReplacedInPlaceOrAddedToItsSection) {
  const std::string text = "[a]\n\nx={\n\"y\": \"}\\\"\"\n}\n; z=1\n\n[b]\nx=2\n";
  EXPECT_EQ(with_settings(text, "a", {{"x", "1"}, {"z", "3"}}), "[a]\n\nx=1\nz=3\n; z=1\n\n[b]\nx=2\n");
  EXPECT_EQ(with_settings(text, "c", {{"x", "1"}}), text + "\n[c]\n\nx=1\n");
}

TEST(Settings, AnyTextReadsBackAndDisturbsNoOtherSection) {
  EXPECT_TRUE(rc::check([](const std::string& first, const std::string& second) {
    const Settings theirs = {{"key", string_literal(first)}};
    const Settings ours = {{"key", string_literal(second)}, {"list", "[1,\n2]"}};
    const std::string text = with_settings(with_settings("", "theirs", theirs), "ours", ours);
    RC_ASSERT(read_settings(text, "theirs") == theirs && read_settings(text, "ours") == ours);
    RC_ASSERT(with_settings(text, "ours", ours) == text);
  }));
}

TEST(ResourceText, ValuesTakeTheUniformsType) {
  const std::array<float, 4> value = {-2.75F, 0, 1e-7F, INFINITY};
  EXPECT_EQ(parameter_literal({.type = "float"}, value), "-2.75");
  EXPECT_EQ(parameter_literal({.type = "int"}, value), "-2");
  EXPECT_EQ(parameter_literal({.type = "bool"}, value), "true");
  EXPECT_EQ(parameter_literal({.type = "ivec2"}, value), "Vector2i(-2, 0)");
  EXPECT_EQ(parameter_literal({.type = "vec3"}, value), "Vector3(-2.75, 0, 1e-07)");
  EXPECT_EQ(parameter_literal({.type = "vec3", .is_color = true}, value), "Color(-2.75, 0, 1e-07, 3.4028235e+38)");
}

TEST(OutputNames, NoTwoFilesDifferOnlyInCase) {
  EXPECT_TRUE(rc::check([] {
    const auto letters = rc::gen::container<std::string>(3, rc::gen::elementOf(std::string("aA._2")));
    const assets::Input input{.folder = "/in"};
    std::vector<assets::Asset> all;
    for (const std::string& name : *rc::gen::container<std::set<std::string>>(12, letters)) {
      all.push_back({"/in/" + name + ".shader", assets::AssetKind::shader, &input});
    }
    OutputNames names;
    for (const assets::Asset& asset : all) names.assign(asset, {".gdshader"});
    std::set<std::string> files;
    for (const assets::Asset& asset : all) {
      RC_ASSERT(files.insert(to_lower(names.stem(asset))).second);
      RC_ASSERT(files.insert(to_lower(names.derive(names.stem(asset), "a"))).second);
    }
  }));
}

TEST(Textures, AHeightThatRisesToTheRightAndUpLeansItsNormalLeftAndDown) {
  const texture::ByteImage image(3, 3);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) std::fill_n(image.at(x, y), 3, 100 + 10 * x - 10 * y);
  }
  texture::heights_to_normals(image, 0.25F);
  const uint8_t* normal = image.at(1, 1);
  EXPECT_LT(normal[0], 120);
  EXPECT_EQ(normal[1], normal[0]);
  EXPECT_GT(normal[2], 200);
}

TEST(Textures, AnotherLibraryReadsBackAnyPng) {
  EXPECT_TRUE(rc::check([] {
    const int width = *rc::gen::inRange(1, 9);
    const int height = *rc::gen::inRange(1, 40);
    // With few values, one channel often decides the others, or nearly does.
    const auto sample =
        *rc::gen::arbitrary<bool>() ? rc::gen::element<uint8_t>(0, 1, 255) : rc::gen::arbitrary<uint8_t>();
    auto samples = *rc::gen::container<std::vector<uint8_t>>(size_t{4} * width * height, sample);
    constexpr int own = 4, opaque = 5;
    for (size_t channel = 0; channel < 4; ++channel) {
      const int source = *rc::gen::element(0, 3, own, opaque);
      for (size_t at = 0; at < samples.size() && source != own; at += 4)
        samples[at + channel] = source == opaque ? 255 : samples[at + source];
    }
    texture::ByteImage image(width, height);
    std::copy(samples.begin(), samples.end(), image.at(0, 0));
    const std::string png = texture::encode(std::move(image));

    int columns = 0;
    int rows = 0;
    uint8_t* texels = stbi_load_from_memory(reinterpret_cast<const uint8_t*>(png.data()), static_cast<int>(png.size()),
                                            &columns, &rows, nullptr, 4);
    const texture::ByteImage read(columns, rows, texels);
    RC_ASSERT(columns == width && std::ranges::equal(read.samples(), samples));
  }));
}

TEST(Parallel, NestedLoopsRunEachNumberOnce) {
  EXPECT_TRUE(rc::check([] {
    const size_t outer = *rc::gen::inRange(0, 20);
    const size_t inner = *rc::gen::inRange(0, 20);
    std::vector<std::atomic<int>> runs(outer * inner);
    for_each_in_parallel(outer,
                         [&](size_t i) { for_each_in_parallel(inner, [&](size_t j) { ++runs[i * inner + j]; }); });
    RC_ASSERT(std::all_of(runs.begin(), runs.end(), [](const auto& count) { return count == 1; }));
  }));
}

TEST(Textures, AnImagePastTheLimitIsRefusedBeforeItIsAllocated) {
  const std::string header("8BPS\0\1\0\0\0\0\0\0\0\3\0\1\0\0\0\1\0\0\0\x08\0\3", 26);
  try {
    texture::decode_photoshop(header + std::string(14, '\0'));
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.diagnostic.id, "file-too-large");
  }
}

}  // namespace
}  // namespace shaderferry::project
