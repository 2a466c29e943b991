// The sRGB curve, on one channel.
#pragma once

#include <cmath>

namespace shaderferry {

inline float decode_srgb(float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); }
inline float encode_srgb(float c) { return c <= 0.0031308F ? c * 12.92F : 1.055F * std::pow(c, 1 / 2.4F) - 0.055F; }

}  // namespace shaderferry
