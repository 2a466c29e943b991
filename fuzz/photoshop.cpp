#include "fuzz.h"
#include "texture/cubemap.h"

// A Photoshop file, and laying out an image of any shape as a cubemap.
void shaderferry::fuzz(const std::string& bytes) { texture::cube_faces(texture::decode_photoshop(bytes), false, 8); }
