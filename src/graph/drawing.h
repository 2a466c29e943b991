// A graph as its author arranged it in Unity's editor.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace shaderferry::graph {

constexpr int no_group = -1;

struct Rect {
  float x = 0, y = 0, width = 0, height = 0;
};

struct Box {
  std::string title;
  Rect bounds;
  int group = no_group;
};

struct Drawing {
  std::unordered_map<std::string, Box> nodes;  // by Origin::node; blocks and master nodes are left out
  std::vector<std::string> group_titles;
  std::vector<Box> notes;  // a note's title holds its text too
  Rect vertex_output;
  Rect fragment_output;
};

}  // namespace shaderferry::graph
