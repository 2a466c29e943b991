#include "base/text.h"

#include <gtest/gtest.h>

namespace shaderferry {

TEST(Text, DropsTheByteOrderMarkAndUnifiesLineEnds) { EXPECT_EQ(to_text("\xEF\xBB\xBFx\r\ny\rz\n"), "x\ny\nz\n"); }

TEST(Text, ReplacesBytesThatAreNotUtf8) { EXPECT_EQ(to_text("x\xFFy"), "x\uFFFDy"); }

TEST(Text, SnakeCaseSplitsWordsAndAcronyms) {
  EXPECT_EQ(to_snake_case("_BaseColor"), "base_color");
  EXPECT_EQ(to_snake_case("Tiling And Offset (2)"), "tiling_and_offset_2");
  EXPECT_EQ(to_snake_case("UVScale"), "uv_scale");
}

}  // namespace shaderferry
