// Converts a folder with the installed library: consumer INPUT OUT
#include <shaderferry.h>

#include <cstdio>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const auto result = shaderferry::project::convert({.inputs = {argv[1]}, .output = argv[2]});
  for (const auto& asset : result.assets) std::printf("%s -> %s\n", asset.source.c_str(), asset.material.c_str());
  return result.has_failures() ? 1 : 0;
}
