#include "fuzz.h"
#include "texture/encode.h"

// The chunks of a PNG file, which we read only to give a grey one a palette.
void shaderferry::fuzz(const std::string& bytes) { texture::grey_png_as_color(bytes); }
