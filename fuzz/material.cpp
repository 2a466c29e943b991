#include "assets/read_material.h"
#include "fuzz.h"

// Text and binary materials.
void shaderferry::fuzz(const std::string& bytes) { assets::parse_material(bytes); }
