#include "base/text.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <bit>
#include <cstdlib>

namespace shaderferry {

TEST(Text, DropsTheByteOrderMarkAndUnifiesLineEnds) { EXPECT_EQ(to_text("\xEF\xBB\xBFx\r\ny\rz\n"), "x\ny\nz\n"); }

TEST(Text, ReplacesBytesThatAreNotUtf8) { EXPECT_EQ(to_text("x\xFFy"), "x\uFFFDy"); }

TEST(Text, SnakeCaseSplitsWordsAndAcronyms) {
  EXPECT_EQ(to_snake_case("_BaseColor"), "base_color");
  EXPECT_EQ(to_snake_case("Tiling And Offset (2)"), "tiling_and_offset_2");
  EXPECT_EQ(to_snake_case("UVScale"), "uv_scale");
  EXPECT_EQ(to_snake_case("uv_scale2"), "uv_scale2");
  EXPECT_EQ(to_snake_case("_uv__scale_"), "uv_scale");
}

TEST(Text, FloatsReadBackExactlyAndAsFloats) {
  EXPECT_TRUE(rc::check([](float any, int16_t whole) {
    for (const float value : {any, static_cast<float>(whole), whole * 1e4F, -0.0F}) {
      const std::string text = float_text(value);
      RC_ASSERT(text.find_first_of(".e") != std::string::npos);
      RC_ASSERT(std::bit_cast<uint32_t>(std::strtof(text.c_str(), nullptr)) == std::bit_cast<uint32_t>(value));
    }
  }));
}

}  // namespace shaderferry
