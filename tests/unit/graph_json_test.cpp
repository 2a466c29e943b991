// nlohmann/json does the nesting and escaping, so the expected values owe nothing to our code.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <nlohmann/json.hpp>

#include "base/diagnostic.h"
#include "base/text.h"
#include "graph/json.h"
#include "graph/unnest.h"

namespace shaderferry::graph {
namespace {

/// A label with all that has a meaning somewhere in nested JSON.
std::string random_label() {
  const auto piece = rc::gen::element<std::string>("\\", "\\\\\\", "\"", "\n", "\t", "\r", "n", "{", "}", "/", "é",
                                                   "水", "😀", "\x01", "\"JSONnodeData\": \"{", std::string(40, 'x'));
  std::string label;
  for (int count = *rc::gen::element(0, 1, 2, 7); count > 0; --count) label += *piece;
  return label;
}

struct Nest {
  nlohmann::json plain;
  std::string text;
};

Nest random_nest(int depth) {
  nlohmann::json stored = {{"m_Name", random_label()}, {"m_Id", depth}, {"m_Items", nlohmann::json::array()}};
  nlohmann::json plain = stored;
  for (int count = depth > 0 ? *rc::gen::element(0, 1, 2) : 0; count > 0; --count) {
    const Nest inner = random_nest(depth - 1);
    stored["m_Items"].push_back({{"JSONnodeData", inner.text}});
    plain["m_Items"].push_back({{"JSONnodeData", inner.plain}});
  }
  const std::string text = stored.dump(*rc::gen::element(-1, 4), ' ', *rc::gen::arbitrary<bool>());
  return {plain, *rc::gen::arbitrary<bool>() ? text : replace_all(text, "\n", "\r\n")};
}

TEST(GraphJson, UnnestingGivesWhatWasNested) {
  EXPECT_TRUE(rc::check([] {
    for (int depth = 0; depth <= 4; ++depth) {
      const Nest nest = random_nest(depth);
      std::string room;
      const std::string_view text = unnest(nest.text, room);
      RC_ASSERT(nlohmann::json::parse(text) == nest.plain);
      RC_ASSERT(std::ranges::count(text, '\n') == std::ranges::count(nest.text, '\n'));
    }
  }));
}

TEST(GraphJson, AFaultInNestedJsonIsGivenItsLine) {
  for (const char* nested : {R"({\"a\": })", R"({\"a\": 1)", R"({\"a": 1})", R"({\"a\\": 1})"}) {
    try {
      JsonStore().parse(concat({"{\n\"m_Path\": \"\",\n\"JSONnodeData\": \"", nested, "\"}"}));
      ADD_FAILURE() << nested;
    } catch (const Error& error) {
      EXPECT_EQ(error.diagnostic.origin.line, 3) << nested;
    }
  }
}

TEST(GraphJson, ObjectsMayHaveAnyBlanksBetweenThem) {
  for (const char* gap : {"\n", "\n\n", " \n", "\n\t\n\n"}) {
    JsonStore store;
    const std::vector<Json> objects = store.parse(concat({gap, "{\"a\": [\n{}]}", gap, "{\"b\": 2}", gap}));
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_EQ(objects[0]["a"].items().size(), 1U);
    EXPECT_EQ(objects[1]["b"].integer(), 2);
  }
}

}  // namespace
}  // namespace shaderferry::graph
