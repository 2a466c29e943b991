// The operations that the IR has beyond its operators. What can be written in terms of these is in library/engine.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace shaderferry::ir {

// Each row has an ID, the name in HLSL, the name in Godot and the signature, which is the result and then the
// parameters. Capitals stand for types that share one width: F float, N any number, I int, U uint and B bool.
// The others are f float, b bool, 2, 3 and 4 a float vector, M a matrix, and * any type, left as it is.
// A row with no Godot name must be lowered.
// clang-format off
#define SHADERFERRY_INTRINSICS(ROW)                               \
  ROW(abs, "abs", "abs", "NN")                                    \
  ROW(acos, "acos", "acos", "FF")                                 \
  ROW(all, "all", "all", "bB")                                    \
  ROW(any, "any", "any", "bB")                                    \
  ROW(asin, "asin", "asin", "FF")                                 \
  ROW(atan, "atan", "atan", "FF")                                 \
  ROW(atan2, "atan2", "atan", "FFF")                              \
  ROW(ceil, "ceil", "ceil", "FF")                                 \
  ROW(clamp, "clamp", "clamp", "NNNN")                            \
  ROW(cos, "cos", "cos", "FF")                                    \
  ROW(cosh, "cosh", "cosh", "FF")                                 \
  ROW(cross, "cross", "cross", "333")                             \
  ROW(ddx, "ddx", "dFdx", "FF")                                   \
  ROW(ddy_down, "sf_ddy_down", "dFdy", "FF")                      \
  ROW(degrees, "degrees", "degrees", "FF")                        \
  ROW(determinant, "determinant", "determinant", "fM")            \
  ROW(distance, "distance", "distance", "fFF")                    \
  ROW(dot, "dot", "dot", "fFF")                                   \
  ROW(exp, "exp", "exp", "FF")                                    \
  ROW(exp2, "exp2", "exp2", "FF")                                 \
  ROW(faceforward, "faceforward", "faceforward", "FFFF")          \
  ROW(floor, "floor", "floor", "FF")                              \
  ROW(frac, "frac", "fract", "FF")                                \
  ROW(fwidth, "fwidth", "fwidth", "FF")                           \
  ROW(inverse, "sf_inverse", "inverse", "MM")                     \
  ROW(isinf, "isinf", "isinf", "BF")                              \
  ROW(isnan, "isnan", "isnan", "BF")                              \
  ROW(length, "length", "length", "fF")                           \
  ROW(lerp, "lerp", "mix", "FFFF")                                \
  ROW(log, "log", "log", "FF")                                    \
  ROW(log2, "log2", "log2", "FF")                                 \
  ROW(max, "max", "max", "NNN")                                   \
  ROW(min, "min", "min", "NNN")                                   \
  ROW(normalize, "normalize", "normalize", "FF")                  \
  ROW(pow, "pow", "pow", "FFF")                                   \
  ROW(radians, "radians", "radians", "FF")                        \
  ROW(reflect, "reflect", "reflect", "FFF")                       \
  ROW(refract, "refract", "refract", "FFFf")                      \
  ROW(round, "round", "roundEven", "FF")                          \
  ROW(rsqrt, "rsqrt", "inversesqrt", "FF")                        \
  ROW(saturate, "saturate", "", "FF")                             \
  ROW(sign, "sign", "sign", "NN")                                 \
  ROW(sin, "sin", "sin", "FF")                                    \
  ROW(sinh, "sinh", "sinh", "FF")                                 \
  ROW(smoothstep, "smoothstep", "smoothstep", "FFFF")             \
  ROW(sqrt, "sqrt", "sqrt", "FF")                                 \
  ROW(step, "step", "step", "FFF")                                \
  ROW(tan, "tan", "tan", "FF")                                    \
  ROW(tanh, "tanh", "tanh", "FF")                                 \
  ROW(transpose, "transpose", "transpose", "MM")                  \
  ROW(trunc, "trunc", "trunc", "FF")                              \
  ROW(float_as_int, "sf_float_as_int", "floatBitsToInt", "IF")    \
  ROW(float_as_uint, "sf_float_as_uint", "floatBitsToUint", "UF") \
  ROW(int_as_float, "sf_int_as_float", "intBitsToFloat", "FI")    \
  ROW(uint_as_float, "sf_uint_as_float", "uintBitsToFloat", "FU") \
  ROW(pack_halves, "sf_pack_halves", "packHalf2x16", "U2")        \
  ROW(unpack_halves, "sf_unpack_halves", "unpackHalf2x16", "2U")  \
  /* The conversions between the engines. With no argument, the matrix that does the same. */ \
  ROW(mirror, "sf_mirror", "", "FF")                              \
  ROW(unity_clip, "sf_unity_clip", "", "FF")                      \
  ROW(godot_clip, "sf_godot_clip", "", "FF")                      \
  ROW(from_pixels, "sf_from_pixels", "", "FF")                    \
  ROW(to_pixels, "sf_to_pixels", "", "FF")                        \
  ROW(flip_v, "sf_flip_v", "", "FF")                              \
  ROW(read_color, "sf_read_color", "read_color", "FF")            \
  ROW(write_color, "sf_write_color", "write_color", "FF")         \
  ROW(ambient, "sf_ambient", "", "33")                            \
  ROW(godot_lighting, "sf_lit_by_godot", "", "33")                 \
  ROW(unpack_normal, "sf_unpack_normal", "", "34")                \
  /* Textures as Unity reads them: the texture, a sampler state and the coordinates. */ \
  ROW(sample, "sf_sample", "", "4***")                            \
  ROW(sample_bias, "sf_sample_bias", "", "4***f")                 \
  ROW(sample_level, "sf_sample_level", "", "4***f")               \
  ROW(sample_gradient, "sf_sample_gradient", "", "4*****")        \
  ROW(load, "sf_load", "", "4***")                                \
  ROW(sampler_of, "sf_sampler_of", "", "S*")                      \
  ROW(tiling_of, "sf_tiling_of", "", "4*")                        \
  /* Textures as Godot reads them. */                             \
  ROW(texture, "sf_texture", "texture", "4**")                    \
  ROW(texture_lod, "sf_texture_lod", "textureLod", "4**f")        \
  ROW(texture_grad, "sf_texture_grad", "textureGrad", "4****")    \
  ROW(texel_fetch, "sf_texel_fetch", "texelFetch", "4***")        \
  ROW(texture_size, "sf_texture_size", "textureSize", "Z**")      \
  ROW(scene_normal, "sf_scene_normal", "scene_normal", "3***")    \
  /* Godot's spellings of HLSL's operators. */                    \
  ROW(less_than, "", "lessThan", "BNN")                           \
  ROW(less_than_equal, "", "lessThanEqual", "BNN")                \
  ROW(greater_than, "", "greaterThan", "BNN")                     \
  ROW(greater_than_equal, "", "greaterThanEqual", "BNN")          \
  ROW(equal, "", "equal", "BNN")                                  \
  ROW(not_equal, "", "notEqual", "BNN")                           \
  ROW(vector_not, "", "not", "BB")
// clang-format on

enum class Intrinsic : uint8_t {
#define SHADERFERRY_ROW(id, hlsl, godot, signature) id,
  SHADERFERRY_INTRINSICS(SHADERFERRY_ROW)
#undef SHADERFERRY_ROW
};

struct IntrinsicInfo {
  Intrinsic id;
  std::string_view hlsl_name;
  std::string_view godot_name;
  std::string_view signature;  // also S, a sampler state, and Z, the int vector of a texture's size
};

const IntrinsicInfo& info(Intrinsic intrinsic);
std::optional<Intrinsic> find_intrinsic(std::string_view hlsl_name);

/// For the conversions of space, the one that undoes it.
std::optional<Intrinsic> inverse_conversion(Intrinsic intrinsic);

/// Whether the result depends on neighbouring pixels, so that it must not move into a branch.
bool needs_neighbours(Intrinsic intrinsic);

bool reads_texture(Intrinsic intrinsic);

}  // namespace shaderferry::ir
