"""Every node, drawn by Godot and compared with its definition in Unity's manual, worked out here with numpy.

A graph holds many cases, and a property picks the one that is drawn.
"""
import colorsys
import re
from dataclasses import dataclass

import numpy as np
import pytest
from harness import (COMPATIBILITY, FORWARD_PLUS, ROOT, Camera, Mesh, Scene, Sun, Texture, assert_pixels, place, rgb,
                     to_linear, to_srgb, unity_uv)
from harness.graphs import (ABSOLUTE_WORLD, OBJECT, SCREEN, TANGENT, UV, VIEW, WORLD, U, V, reachable, graph, node,
                            numbers, prop, slot, use)

SIZE = 64
u, v = unity_uv(SIZE)
uv = np.stack([u, v], axis=-1)


@dataclass
class Case:
    output: object
    expected: object
    tolerance: float = 0.004
    share: float = 0.995


def vector(*parts):
    return node(f"Vector{len(parts)}", 0, None, *parts)


def scaled(value, scale, offset):
    return node("Add", 2, node("Multiply", 2, value, scale), offset)


def stack(*parts):
    return np.stack(np.broadcast_arrays(*parts), axis=-1).astype(float)


def grey(value):
    return rgb(value, value, value)


def flat(value):
    return np.concatenate([value, np.zeros_like(value[..., :1])], axis=-1)


def dot(x, y):
    return np.sum(np.multiply(x, y), axis=-1, keepdims=True)


def length(x):
    return np.sqrt(dot(x, x))


def unit(x):
    return x / length(x)


def mix(x, y, t):
    return x + np.subtract(y, x) * t


def sat(x):
    return np.clip(x, 0, 1)


def frac(x):
    return x - np.floor(x)


def smooth(low, high, x):
    t = sat((x - low) / (high - low))
    return t * t * (3 - 2 * t)


def turned(points, angle):
    """Anticlockwise."""
    z = (points[..., 0] + 1j * points[..., 1]) * np.exp(1j * np.asarray(angle))
    return stack(z.real, z.imag)


# Two inputs between 0 and 1, one on both sides of 0, and a unit vector.
A, a = vector(U, V, scaled(U, -0.6, 0.83)), stack(u, v, 0.83 - 0.6 * u)
B, b = vector(scaled(V, 0.7, 0.21), 0.41, scaled(U, 0.5, 0.3)), stack(0.7 * v + 0.21, 0.41, 0.5 * u + 0.3)
S, s = scaled(A, 3.7, -1.9), a * 3.7 - 1.9
N, n = node("Normalize", 1, vector(scaled(U, 1, -0.5), scaled(V, 1, -0.5), 0.8)), unit(stack(u - 0.5, v - 0.5, 0.8))
U1, V1 = u[..., None], v[..., None]
HIGH, high = node("Comparison", 2, U, 0.5, m_ComparisonType=4), u > 0.5
TOP, top = node("Comparison", 2, V, 0.5, m_ComparisonType=4), v > 0.5
ROWS = np.array([[0.5, -0.2, 0.3, 0.1], [0.25, 0.7, -0.4, 0.2], [-0.3, 0.15, 0.9, 0.6], [0.1, 0.2, 0.3, 0.8]])


def matrix(size):
    return node(f"Matrix{size}", 0, **{f"m_Row{i}": numbers(tuple(ROWS[i])) for i in range(size)})


def unary(kind, expected, value=S, **settings):
    return Case(node(kind, 1, value, **settings), expected)


def binary(kind, expected, first=A, second=B, **settings):
    return Case(node(kind, 2, first, second, **settings), expected)


def dielectric(ratio, cosine):
    """Fresnel's equations for unpolarised light. The ratio of the indices may be complex."""
    inner = np.sqrt(1 - (1 - cosine**2) / np.asarray(ratio, complex)**2)
    return (abs((cosine - ratio * inner) / (cosine + ratio * inner))**2 + abs(
        (ratio * cosine - inner) / (ratio * cosine + inner))**2) / 2


def refracted(ratio, otherwise):
    incident = np.array([0, 0, -1.0])
    along = incident - n * dot(incident, n)
    left = 1 - ratio**2 * dot(along, along)
    return np.where(left >= 0, ratio * along - np.sqrt(abs(left)) * n, otherwise(along)), left >= 0


def about_axis(points, axis, angle):
    x, y, z = unit(np.array(axis)) * angle
    generator, rotation, term = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]), np.eye(3), np.eye(3)
    for order in range(1, 20):
        term = term @ generator / order
        rotation = rotation + term
    return points @ rotation.T


MATH = {
    "absolute": unary("Absolute", abs(s)),
    "add": binary("Add", a + b),
    "arccosine": unary("Arccosine", np.arccos(a), A),
    "arcsine": unary("Arcsine", np.arcsin(a), A),
    "arctangent": unary("Arctangent", np.arctan(s)),
    "arctangent2": binary("Arctangent2", np.arctan2(b, s), B, S),
    "ceiling": unary("Ceiling", np.ceil(s)),
    "clamp": Case(node("Clamp", 3, S, -0.3, B), np.clip(s, -0.3, b)),
    "cosine": unary("Cosine", np.cos(s)),
    "cross": binary("CrossProduct", np.cross(a, b)),
    "ddx": unary("DDX", np.array([1, 0, -0.6]), scaled(A, SIZE, 0)),
    "ddy": unary("DDY", np.array([0, 1, 0]), scaled(A, SIZE, 0)),
    "ddxy": unary("DDXY", np.array([1, 1, 0.6]), scaled(A, SIZE, 0)),
    "radians": unary("DegreesToRadians", a * np.pi / 2, scaled(A, 90, 0)),
    "degrees": unary("RadiansToDegrees", a * 1.8 / np.pi, scaled(A, 0.01, 0)),
    "distance": binary("Distance", length(a - b)),
    "divide": binary("Divide", a / b),
    "dot": binary("DotProduct", dot(a, b)),
    "exp": unary("Exponential", np.exp(a), A),
    "exp2": unary("Exponential", 2**a, A, m_ExponentialBase=1),
    "floor": unary("Floor", np.floor(s)),
    "fraction": unary("Fraction", s % 1),
    "fresnel": Case(node("Fresnel", 3, A, N, 2.5), (1 - sat(dot(unit(a), n)))**2.5),
    "cosh": unary("HyperbolicCosine", np.cosh(s)),
    "sinh": unary("HyperbolicSine", np.sinh(s)),
    "tanh": unary("HyperbolicTangent", np.tanh(s)),
    "inverse lerp": Case(node("InverseLerp", 3, -0.5, B, A), (a + 0.5) / (b + 0.5)),
    "length": unary("Length", length(s)),
    "lerp": Case(node("Lerp", 3, A, B, S),
                 a * (1 - s) + b * s),
    "log": unary("Log", np.log(b), B),
    "log2": unary("Log", np.log2(b), B, m_LogBase=1),
    "log10": unary("Log", np.log10(b), B, m_LogBase=2),
    "maximum": binary("Maximum", np.maximum(a, b)),
    "minimum": binary("Minimum", np.minimum(a, b)),
    "modulo keeps the sign": binary("Modulo", np.fmod(s, 0.7), S, 0.7),
    "negate": unary("Negate", -s),
    "noise sine wave": Case(node("NoiseSineWave", 2, S, (0.25, 0.25), m_SGVersion=1),
                            np.sin(s) + 0.25),
    "old noise sine wave": Case(node("NoiseSineWave", 2, S, (-0.1, 0.1)), grey(np.sin(s[..., 0])), 0.104),
    "one minus": unary("OneMinus", 1 - s),
    "posterize": binary("Posterize",
                        np.floor(a * 5) / 5, A, 5),
    "power": binary("Power", a**b),
    "projection": binary("Projection",
                         unit(b) * dot(a, unit(b))),
    "rejection": binary("Rejection", np.cross(unit(b), np.cross(a, unit(b)))),
    "random range": Case(node("RandomRange", 3, (0.0001, 0), U, 2), mix(U1, 2, frac(np.sin(0.00129898) * 43758.5453)),
                         0.02),
    "reciprocal": unary("Reciprocal", 1 / b, B),
    "reciprocal square root": unary("ReciprocalSquareRoot", b**-0.5, B),
    "reflection": binary("Reflection", a - 2 * n * dot(a, n), A, N),
    "refract": Case(node("Refract", 4, (0, 0, -1), N, 1, 1.5),
                    refracted(1 / 1.5, lambda along: 0)[0]),
    "refract past the critical angle": Case(node("Refract", 4, (0, 0, -1), N, 2.4, 1, m_RefractMode=0),
                                            refracted(2.4, lambda along: along + n * n[..., 2:])[0], 0.01),
    "refract intensity": Case(node("Refract", 5, (0, 0, -1), N, 1, 1.5), 0.96 * (1 - (1 - n[..., 2:])**5)),
    "refract intensity, leaving": Case(node("Refract", 5, (0, 0, -1), N, 2.4, 1, m_RefractMode=0),
                                       dielectric(1 / 2.4, n[..., 2:]), 0.01),
    "remap": Case(node("Remap", 3, A, (0.2, 0.7), (1, -1)), 1 - (a - 0.2) * 4),
    "rotate about axis": Case(node("RotateAboutAxis", 3, A, (1, 2, -2), 0.7), about_axis(a, (1, 2, -2), 0.7)),
    "rotate about axis, degrees": Case(node("RotateAboutAxis", 3, A, (0, 0, 1), 90, m_Unit=1), stack(-v, u, a[..., 2])),
    "round": unary("Round", np.round(s)),
    "saturate": unary("Saturate", sat(s)),
    "sawtooth": unary("SawtoothWave", 2 * ((s + 0.5) % 1) - 1),
    "sign": unary("Sign", np.sign(s)),
    "sine": unary("Sine", np.sin(s)),
    "smoothstep": Case(node("Smoothstep", 3, 0.1, B, A), smooth(0.1, b, a)),
    "sphere mask": Case(node("SphereMask", 4, A, 0.5, 0.2, 0.6), 1 - sat((length(a - 0.5) - 0.2) / 0.4)),
    "square root": unary("SquareRoot", np.sqrt(a), A),
    "square wave": unary("SquareWave", np.where(s % 1 < 0.5, 1, -1)),
    "step": binary("Step", b >= a),
    "subtract": binary("Subtract", a - b),
    "tangent": unary("Tangent", np.tan(a), A),
    "triangle wave": unary("TriangleWave", 2 * np.arccos(np.cos(2 * np.pi * s)) / np.pi - 1),
    "truncate": unary("Truncate", np.trunc(s)),
    "matrix times vector": binary("Multiply", a @ ROWS[:3, :3].T, matrix(3), A),
    "vector times matrix": binary("Multiply", a @ ROWS[:3, :3], A, matrix(3)),
    "a short vector gains w = 1": binary("Multiply", a @ ROWS[:3, :3].T + ROWS[:3, 3], matrix(4), A),
    "matrices narrow": binary("Multiply", flat(uv @ (ROWS[:2, :2] @ ROWS[:2, :2]).T),
                              node("Multiply", 2, matrix(2), matrix(4)), A),
    "determinant": unary("MatrixDeterminant", np.linalg.det(ROWS), matrix(4)),
    "transpose": Case(node("MatrixSplit", 2, node("MatrixTranspose", 1, matrix(3))), ROWS[:3, 1]),
    "columns": Case(node("MatrixSplit", 3, node("MatrixConstruction", 5, A, B, S, 0), m_Axis=1),
                    stack(a[..., 2], b[..., 2], s[..., 2])),
    "built from columns": binary("Multiply", a + 2 * b, node("MatrixConstruction", 4, A, B, 0, 0, m_Axis=1), (1, 2)),
    "the narrowest vector decides": binary("Add", flat(uv + b[..., :2]), vector(U, V), B),
    "a scalar fills": binary("Add", U1 + b, U, B),
    "a Boolean counts as a number": binary("Multiply", high[..., None] * b, HIGH, B),
    "all": unary("All", grey(high & top), vector(HIGH, TOP)),
    "any": unary("Any", grey(high | top), vector(HIGH, TOP)),
    "and": binary("And", grey(high & top), HIGH, TOP),
    "or": binary("Or", grey(high | top), HIGH, TOP),
    "nand": binary("Nand", grey(~(high & top)), HIGH, TOP),
    "not": unary("Not", grey(~high), HIGH),
    "branch on a vector's x": Case(node("Branch", 3, vector(HIGH, 1), A, B), np.where(high[..., None], a, b)),
    **{
        f"comparison {i}": binary("Comparison", grey(test(np.floor(u * 3), 1)), node("Floor", 1, scaled(U, 3, 0)), 1, m_ComparisonType=i)
        for i, test in enumerate([np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal])
    },
    "is infinite": unary("IsInfinite", grey(~high), node("Divide", 2, V, HIGH)),
    "is nan": unary("IsNan", grey(~high), node("SquareRoot", 1, scaled(U, 1, -0.5))),
    "preview and redirect": unary("Preview", a, node("RedirectNodeData", 1, A)),
    "append": binary("AppendVector", stack(b[..., 0], u, v), node("Split", 1, B), A),
    "combine": Case(node("Combine", 6, V, U, 1, 1), stack(v, u, 0)),
    "flip": unary("Flip", a * (1, -1, 1), A, m_GreenChannel=True),
    "split gives 0 past the end": Case(vector(node("Split", 3, A), node("Split", 4, A), 1), stack(a[..., 2], 0, 1)),
    "swizzle": unary("Swizzle", a[..., [2, 0, 0]], A, m_SGVersion=1, _maskInput="bRr"),
    "old swizzle": unary("Swizzle", a[..., [1, 2, 0]], A, m_RedChannel=1, m_GreenChannel=2, m_BlueChannel=0),
    "constants": Case(
        vector(node("Constant", 0, m_constant=2), node("Integer", 0, m_Value=-2),
               node("Slider", 0, m_Value={"x": 0.3, "y": 0, "z": 1})), ((1 + 5**0.5) / 2, -2, 0.3)),
    "more constants": Case(
        node("Swizzle", 1, vector(0, node("Boolean", 0, m_Value=True), vector(0.6), node("DiffusionProfile", 0)),
             m_SGVersion=1, _maskInput="yzw"), (1, 0.6, 0)),
    "schlick": Case(node("HDFresnelEquation", 5, U, B), b + (1 - b) * (1 - U1)**5),
    "dielectric": Case(node("HDFresnelEquation", 5, U, None, 1, 1.5, m_FresnelEquationMode=1), dielectric(1.5, U1)),
    "conductor": Case(node("HDFresnelEquation", 5, U, None, 1, 0.4, 2, m_FresnelEquationMode=2),
                      dielectric(0.4 + 2j, U1)),
    "surface gradient": binary("SurfaceGradientResolveNormal", unit(n - 0.1 * a), N, scaled(A, 0.1, 0)),
}


def per_pixel(function, colors):
    return np.apply_along_axis(lambda color: function(*color), -1, colors)


def hue_shifted(turns):
    return per_pixel(lambda h, saturation, value: colorsys.hsv_to_rgb((h + turns) % 1, saturation, value),
                     per_pixel(colorsys.rgb_to_hsv, a))


def overlay(base, blend):
    return np.where(base <= 0.5, 2 * base * blend, 1 - 2 * (1 - base) * (1 - blend))


# With b as the base and a as the blend.
BLENDS = [
    1 - (1 - a) / b,
    np.minimum(a, b),
    abs(a - b), b / (1 - a), b / a, a + b - 2 * a * b,
    overlay(a, b), a + b >= 1,
    np.maximum(a, b), a + b - 1, a + b,
    np.where(a < 0.5, np.maximum(b + 2 * a - 1, 0), np.minimum(b + 2 * a - 1, 1)), a + 2 * b - 1, a * b,
    1 - abs(1 - a - b),
    overlay(b, a),
    np.where(a >= 0.5, np.maximum(2 * (b - 0.5), a), np.minimum(2 * b, a)), a + b - a * b,
    np.where(a >= 0.5,
             np.sqrt(b) * (2 * a - 1) + 2 * b * (1 - a), 2 * a * b + b * b * (1 - 2 * a)), b - a,
    np.where(b >= 0.5, a / (2 * (1 - b)), 1 - (1 - a) / (2 * b)), a
]
BAYER = np.array([[1, 9, 3, 11], [13, 5, 15, 7], [4, 12, 2, 10], [16, 8, 14, 6]]) / 17
KEYS = np.array([[1, 0.2, 0, 0.1], [0.1, 0.9, 0.5, 0.45], [0.3, 0, 1, 0.8]])
OKLAB_CONES = np.array([[0.4122214708, 0.5363325363, 0.0514459929], [0.2119034982, 0.6806995451, 0.1073969566],
                        [0.0883024619, 0.2817188376, 0.6299787005]])


def ramp(keys):
    return stack(*(np.interp(u, KEYS[:, 3], keys[:, channel]) for channel in range(3)))


def gradient_node(mode):
    return node("Gradient", 0, m_SerializableMode=mode, m_SerializableColorKeys=[numbers(tuple(key)) for key in KEYS],
                m_SerializableAlphaKeys=[{"x": 0.2, "y": 0}, {"x": 0.9, "y": 1}])


STORED_GRADIENT = {
    "m_NumColorKeys": 3, "m_NumAlphaKeys": 1, "m_Mode": 0,
    **{f"key{i}": numbers((*key[:3], 1), "rgba")
       for i, key in enumerate(KEYS)}, **{f"ctime{i}": round(key[3] * 65535)
                                          for i, key in enumerate(KEYS)}
}


def white_balanced(temperature, tint):
    x = 0.31271 - temperature * 10 / 6 * 0.05
    y = 2.87 * x - 3 * x * x - 0.27509507 + tint * 10 / 6 * 0.05
    cat02 = np.array([[0.7328, 0.4296, -0.1624], [-0.7036, 1.6975, 0.0061], [0.0030, 0.0136, 0.9834]])
    to_cones = cat02 @ np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
    gain = np.array([0.949237, 1.03542, 1.08728]) / (cat02 @ (np.array([x, y, 1 - x - y]) / y))
    return a @ (np.linalg.inv(to_cones) @ np.diag(gain) @ to_cones).T


def blackbody(kelvin):
    green = np.where(kelvin > 6500, 35200000 * kelvin**-1.5 + 184, 100.04 * np.log(kelvin) - 623.6)
    return sat(stack(56100000 * kelvin**-1.5 + 148, green, 194.18 * np.log(kelvin) - 1448.6) / 255) * sat(
        kelvin / 1000)[..., None]


def reoriented(base, detail):
    """The shortest rotation from +Z to the base, applied to the detail."""
    axis = np.cross([0, 0, 1], base)
    return detail + np.cross(axis, detail) + np.cross(axis, np.cross(axis, detail)) / (1 + base[..., 2:])


def color(values, mode=0, version=1):
    return node("Color", 0, m_SGVersion=version, m_Color={"color": numbers((*values, 1), "rgba"), "mode": mode})


def converted(source, target, value=A):
    return node("ColorspaceConversion", 1, value, m_Conversion={"from": source, "to": target})


DETAIL = unit(np.array([0.3, -0.2, 0.9]))
KEY = slot("ColorRGB", (0.7, 0.6, 0.75))
key_gap = sat((length(a - to_linear((0.7, 0.6, 0.75))) - 0.1) / 0.3)
unpacked = stack(u * 0.9 * 2 - 1, v * 2 - 1)

COLOR = {
    **{
        f"blend {mode}": Case(node("Blend", 2, B, A, None, 0.8, m_BlendMode=mode), mix(b, expected, 0.8), 0.01, 0.97)
        for mode, expected in enumerate(BLENDS)
    },
    "channel mask": unary("ChannelMask", a * (1, 0, 1), A, m_ChannelMask=5),
    "channel mixer": unary(
        "ChannelMixer", a @ ROWS[:3, :3].T, A,
        m_ChannelMixer={f"out{name}": numbers(tuple(row))
                        for name, row in zip(("Red", "Green", "Blue"), ROWS)}),
    "color mask": Case(node("ColorMask", 3, A, KEY, 0.1, None, 0.3), 1 - key_gap),
    "replace color": Case(node("ReplaceColor", 4, A, KEY, B, 0.1, None, 0.3), mix(b, a, key_gap)),
    "contrast": binary("Contrast", (a - 0.5**2.2) * 1.5 + 0.5**2.2, A, 1.5),
    "saturation": binary("Saturation", mix(dot(a, (0.2126729, 0.7151522, 0.072175)), a, 1.7), A, 1.7),
    "hue in degrees": binary("Hue", hue_shifted(-100 / 360), A, -100),
    "hue in turns": binary("Hue", hue_shifted(0.6), A, 0.6, m_HueMode=1),
    "invert colors": unary("InvertColors", abs((1, 0, 1) - s), m_RedChannel=True, m_BlueChannel=True),
    "white balance": Case(node("WhiteBalance", 3, A, 0.4, -0.3), white_balanced(0.4, -0.3)),
    "rgb to linear": Case(converted(0, 1), to_linear(a)),
    "rgb to hsv": Case(converted(0, 2), per_pixel(colorsys.rgb_to_hsv, a), share=0.98),
    "linear to rgb": Case(converted(1, 0), to_srgb(a)),
    "linear to hsv": Case(converted(1, 2), per_pixel(colorsys.rgb_to_hsv, to_srgb(a)), share=0.98),
    "hsv to rgb": Case(converted(2, 0), per_pixel(colorsys.hsv_to_rgb, a)),
    "hsv to linear": Case(converted(2, 1), to_linear(per_pixel(colorsys.hsv_to_rgb, a))),
    "dither": binary("Dither", a - BAYER[(u * SIZE).astype(int) % 4, (v * SIZE).astype(int) % 4][..., None], A,
                     slot("ScreenPosition")),
    "fade transition": Case(node("FadeTransition", 0, None, U, V, 2), grey(sat(3 * v + 2 * (u - 1)))),
    "blackbody": unary("Blackbody", blackbody(u * 9000 + 300), scaled(U, 9000, 300)),
    "color": Case(color((0.8, 0.5, 0.02)), to_linear((0.8, 0.5, 0.02))),
    "hdr color": Case(color((1.5, 0.5, 0.2), 1), (1.5, 0.5, 0.2)),
    "old hdr color": Case(color((1.5, 0.5, 0.2), 1, 0), to_linear((1.5, 0.5, 0.2))),
    "gradient": Case(node("SampleGradient", 2, gradient_node(0), U, m_SGVersion=1), ramp(KEYS)),
    "old gradient": Case(node("SampleGradient", 2, gradient_node(0), U), to_linear(ramp(KEYS))),
    "fixed gradient": Case(node("SampleGradient", 2, gradient_node(1), U, m_SGVersion=1),
                           KEYS[np.searchsorted(KEYS[:2, 3] + 0.0035, u), :3]),
    "perceptual gradient": Case(node("SampleGradient", 2, gradient_node(2), U, m_SGVersion=1),
                                ramp(np.cbrt(KEYS[:, :3] @ OKLAB_CONES.T))**3 @ np.linalg.inv(OKLAB_CONES).T),
    "gradient alpha": Case(node("Split", 4, node("SampleGradient", 2, gradient_node(0), U)), grey(0.2 + 0.7 * u)),
    "gradient in a slot": Case(node("SampleGradient", 2, slot("GradientInput", STORED_GRADIENT), U, m_SGVersion=1),
                               ramp(KEYS)),
    "metal": Case(node("MetalReflectance", 0, m_Material=3), (1, 0.766, 0.336)),
    "dielectrics": Case(
        vector(*(node("DielectricSpecular", 0, m_Material={"type": kind, "range": 0.25, "indexOfRefraction": 3})
                 for kind in (0, 2, 5))), (0.0375, 0.02, 0.25), 0.0005),
    "emission": Case(node("Emission", 0, None, A, 4, 0, _intensityUnit=1), 2 * a),
    "exposure": Case(node("Exposure", 0), 1),
    "normal blend": binary("NormalBlend", unit(stack(*(n + DETAIL)[..., :2].transpose(2, 0, 1), n[..., 2] * DETAIL[2])),
                           N, tuple(DETAIL)),
    "reoriented normal blend": binary("NormalBlend", reoriented(n, DETAIL), N, tuple(DETAIL), m_BlendMode=1),
    "reconstruct z": Case(node("NormalReconstructZ", 2, N), n),
    "normal strength": binary("NormalStrength",
                              n * (0.4, 0.4, 0.4) + (0, 0, 0.6), N, 0.4),
    "normal unpack": Case(node("NormalUnpack", 1, vector(U, V, 0, 0.9)),
                          np.concatenate([unpacked, np.sqrt(1 - sat(dot(unpacked, unpacked)))], -1), 0.01),
    "object normal unpack": unary("NormalUnpack", 2 * a - 1, A, m_NormalMapSpace=1),
}


def integer_hash(cell):
    x, y = (np.rint(cell[..., i]).astype(np.int64).astype(np.uint32) for i in (0, 1))
    y = y ^ np.uint32(1103515245)
    x = (x + y) * y
    x = (x ^ (x >> 5)) * np.uint32(0x27d4eb2d)
    return stack(x >> 8, (y ^ (x << 3)) >> 8) / 0xffffff


def modulo_hash(cell):
    x = np.fmod((34 * cell[..., 0] + 1) * cell[..., 0], 289) + cell[..., 1]
    return frac(np.fmod((34 * x + 1) * x, 289) / 41)[..., None] * 2 - 1


def over_corners(position, corner_value, ease):
    cell, weight = np.floor(position), ease(frac(position))
    return sum(
        corner_value(cell + corner, position - cell - corner) * np.prod(np.where(corner, weight, 1 - weight), -1)
        for corner in np.array([(0, 0), (0, 1), (1, 0), (1, 1)]))


def simple_noise(position):
    return sum(
        over_corners(position / size, lambda cell, _: integer_hash(cell)[..., 0], lambda t: smooth(0, 1, t)) * size / 8
        for size in (1, 2, 4))


def gradient_noise(position, hashed):

    def corner_value(cell, offset):
        x = hashed(cell)[..., 0]
        return dot(unit(stack(x - np.floor(x + 0.5), abs(x) - 0.5)), offset)[..., 0]

    return over_corners(position, corner_value, lambda t: 6 * t**5 - 15 * t**4 + 10 * t**3) + 0.5


def voronoi(position, angle, hashed):
    cells = np.floor(position) + np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])[:, None, None]
    sites = stack(np.sin(hashed(cells)[..., 1] * angle), np.cos(hashed(cells)[..., 0] * angle)) * 0.5 + 0.5
    gaps = length(cells + sites - position)[..., 0]
    return stack(gaps.min(0), np.take_along_axis(sites[..., 0], gaps.argmin(0)[None], 0)[0], 0)


def both_outputs(voronoi_node):
    return vector(voronoi_node, voronoi_node[4])


def shape(output, is_inside, share=0.93):
    """All but the pixels of the smoothed edge."""
    return Case(output, grey(is_inside), 0.02, share)


def polygon(sides, radius, roundness=0.0):
    """Has a side at the bottom. Rounding keeps the sides where they are."""
    normals = turned(np.array([0, -1.0]), 2 * np.pi * np.arange(sides) / sides)
    apothem = radius * np.cos(np.pi / sides)
    corners = turned(normals, np.pi / sides) * apothem * np.tan((1 - roundness) * np.pi / sides) / np.sin(np.pi / sides)
    corner_radius = apothem - np.linalg.norm(corners[0]) * np.cos(np.pi / sides)
    nearest = corners[(centered @ corners.T).argmax(-1)]
    is_at_corner = dot(unit(centered - nearest), unit(nearest + 1e-9))[..., 0] > np.cos(np.pi / sides)
    return ((centered @ normals.T).max(-1) < apothem) & ~(is_at_corner &
                                                          (length(centered - nearest)[..., 0] > corner_radius + 1e-6))


def in_box(points, width, height):
    return (abs(points[..., 0] - 0.5) < width / 2) & (abs(points[..., 1] - 0.5) < height / 2)


def pattern(guid, *inputs, output=1):
    return use("Pattern.shadersubgraph", output, guid=guid, **{f"_{i}": value for i, value in enumerate(inputs)})


def off_whole(x):
    return abs(x - np.round(x))


def ring(points, outer, inner):
    return smooth(*outer, length(points)) - smooth(*inner, length(points))


def bands(x):
    return smooth(0.5, 0.55, frac(x)) - smooth(0.95, 1, frac(x))


centered = uv * 2 - 1
arm = uv - (0.4, 0.6)
radius, turns = 2 * length(arm)[..., 0], np.arctan2(arm[..., 0], arm[..., 1]) / 6.28
odd = np.floor(uv * 2) % 2
hexagon = abs(stack(3 * u, 2 * v + 0.5 * (np.floor(3 * u) % 2)) % 1 - 0.5)
tile = frac(uv * 2 * stack(np.sign(np.cos(length(np.ceil(uv * 2))[..., 0] * 3)), 1))
truchet = frac(2 * np.minimum(length(tile), length(1 - tile)))
herring = [
    smooth(0.15, 0.1, off_whole(4 * x)) - ((np.round(4 * x) - np.floor(4 * y) - shift) % 4 >= 2.5)
    for x, y, shift in ((u, v, 1), (v, u, 0))
]
# In the cell (0, 0) the noise is 0, which picks the tile that is not mirrored.
bacteria = (ring(uv, (0.45, 0.4),
                 (0.35, 0.3)) + ring(uv, (0.7, 0.65),
                                     (0.6, 0.55)) + ring(uv - (0.5, 1), (0.2, 0.15),
                                                         (0.1, 0.05)) + ring(uv - (1, 0.5), (0.2, 0.15), (0.1, 0.05)))

PROCEDURAL = {
    "simple noise": Case(node("Noise", 2, scaled(UV, 1, -0.5), 20, m_SGVersion=1), grey(simple_noise((uv - 0.5) * 20))),
    # The sine hash differs from one graphics card to the next, except at the origin. Its mean does not.
    "legacy simple noise": Case(node("Noise", 2, None, 0), 0),
    "legacy simple noise is in range": Case(node("Noise", 2, None, 300), 0.4375, 0.3, 0.9),
    "gradient noise": Case(node("GradientNoise", 2, None, 7, m_SGVersion=1), grey(gradient_noise(uv * 7,
                                                                                                 integer_hash))),
    "legacy gradient noise": Case(node("GradientNoise", 2, None, 7), grey(gradient_noise(uv * 7, modulo_hash))),
    "legacy by choice": Case(node("GradientNoise", 2, None, 3, m_SGVersion=1, m_HashType=1),
                             grey(gradient_noise(uv * 3, modulo_hash))),
    "voronoi": Case(both_outputs(node("Voronoi", 3, None, 4, 5, m_SGVersion=1)), voronoi(uv * 5, 4, integer_hash)),
    "legacy voronoi": Case(both_outputs(node("Voronoi", 3, None, 4, 3)),
                           voronoi(uv * 3, 4, lambda cell: frac(np.sin(cell @ [[15.27, 47.63], [99.41, 89.98]])))),
    "checkerboard": Case(node("Checkerboard", 4, None, A, B, (1, 2)),
                         np.where(((np.floor(2 * u + 1) + np.floor(4 * v)) % 2 == 1)[..., None], a, b), 0.02, 0.8),
    "ellipse": shape(node("Ellipse", 4, None, None, 0.9, 0.5),
                     length(centered / (0.9, 0.5))[..., 0] < 1),
    "polygon": shape(node("Polygon", 4, None, 3, 0.9, 0.9), polygon(3, 0.9), 0.95),
    "rounded polygon": shape(node("RoundedPolygon", 5, None, 0.9, 0.9, 3, 0.5), polygon(3, 0.9, 0.5), 0.95),
    "rectangle": shape(node("Rectangle", 3, None, 0.75, 0.375), in_box(uv, 0.75, 0.375), 0.96),
    "smooth rectangle": shape(node("Rectangle", 3, None, 0.75, 0.375, m_ClampType=1), in_box(uv, 0.75, 0.375), 0.999),
    "rounded rectangle": shape(node("RoundedRectangle", 4, None, 0.9, 0.8, 0.3),
                               length(np.maximum(abs(centered) - (0.3, 0.2), 0))[..., 0] < 0.6, 0.95),
    "flipbook": Case(node("Flipbook", 4, None, 4, 2, 13.5), flat((uv + (1, 0)) / (4, 2))),
    "reversed flipbook": Case(node("Flipbook", 4, None, 4, 2, 5, m_InvertX=True, m_InvertY=False),
                              flat((uv + (2, 1)) / (4, 2))),
    "polar": Case(node("PolarCoordinates", 4, None, (0.4, 0.6), 0.5, 3), stack(radius * 0.5, turns * 3, 0)),
    "radial shear": Case(node("RadialShear", 4, None, (0.4, 0.6), (2, 3), 0.1),
                         flat(uv + turned(arm, -np.pi / 2) * length(arm)**2 * (2, 3) + 0.1)),
    "rotate": Case(node("Rotate", 3, None, (0.4, 0.6), 0.5), flat(turned(arm, -0.5) + (0.4, 0.6))),
    "rotate in degrees": Case(node("Rotate", 3, None, 0.5, 90, m_Unit=1), stack(v, 1 - u, 0)),
    "spherize": Case(node("Spherize", 4, None, (0.4, 0.6), (2, 3), 0.1),
                     flat(uv + arm * length(arm)**4 * (2, 3) + 0.1)),
    "tiling and offset": Case(node("TilingAndOffset", 3, None, (2, -1), (0.1, 0.3)), flat(uv * (2, -1) + (0.1, 0.3))),
    "twirl": Case(node("Twirl", 4, None, (0.4, 0.6), 3, 0.1), flat(turned(arm, 1.5 * radius) + (0.5, 0.7))),
    "bacteria": Case(pattern("804c76ccbe9643147a24f07885bb47ba", 1, 5), bacteria),
    "bacteria ring": Case(pattern("e3991c0bfe9e06945833b46fb6e56055", UV, (0.8, 0.6), (0.4, 0.1)),
                          ring(uv, (0.8, 0.6), (0.4, 0.1))),
    "brick": shape(pattern("aa594629bd691e649abe52f379f329b1", 0.375, (1, 2), 0.5, (0, 1)),
                   in_box(frac(stack(u + 0.5 * odd[..., 1], 2 * v)), 0.875, 0.375), 0.9),
    "dots": shape(pattern("c5c7000f861f300458b9a07bbecac164", 0.7, 2, 0.5, 0),
                  length(frac(stack(2 * u + 0.5 * odd[..., 1], 2 * v)) - 0.5)[..., 0] < 0.35, 0.9),
    "grid": shape(pattern("f2ff61a18444547458ea8849584f6bec", 0.5, 2, (0.125, 0)),
                  in_box(frac(uv * 2 + (0.125, 0)), 0.5, 0.5), 0.92),
    "herringbone": Case(pattern("2779352ef2443b545b86854fa838b877", 4, 0.2, 2), grey(np.maximum(*herring))),
    "hex lattice": Case(
        pattern("ae6f2edd46e88d5459d149f7a35446e1", 2, 1, 0.3),
        grey(smooth(0, 0.3, 2 * abs(np.maximum(1.5 * hexagon[..., 0] + hexagon[..., 1], 2 * hexagon[..., 1]) - 1)))),
    "houndstooth": Case(pattern("67a22abd94d077a4282e47a4cc312992", 2, 1.7),
                        grey(mix(bands(2 * u), bands(2 * v), bands(3.4 * (u + v))))),
    "smooth wave": Case(pattern("f450689a19af5fd4a98b097aa9136722", 1, 0.5, 0.3),
                        grey(smooth(0.5, 0.55, 2 * off_whole(v / 0.3 - (np.sin(u * 2 * 6.2832) + 1) / 2)))),
    "spiral": Case(pattern("5a26cc160e0fc0a4b9c1a14cfd3d392f", 1, (0.4, 0.6), 2, 0.6, 0.5),
                   grey(smooth(0.4, 0.6,
                               off_whole(radius - 2 * turns) * 3.1416 * 0.6))),
    "stripes": shape(pattern("1957c4e211f004e43b5a2040d7082630", 2, 0.125, 0.5, 90),
                     abs(frac(2 * v + 0.125) - 0.5) < 0.25, 0.9),
    "truchet": Case(pattern("443a06ee36571b848aa0cc4eb4f681b4", 2, 3, 2),
                    smooth(0.8, 0.6, truchet) - smooth(0.4, 0.2, truchet)),
    "whirl": Case(pattern("44f87539b2be2d24d86b8843f98ad277", 1, (0.4, 0.6), 4, 2, 1),
                  grey(smooth(0.45, 0.55, 2 * off_whole((turns - radius / 6.2832) * 4)))),
    "zig zag": Case(pattern("1de2640525189284b8e549fd02f813f1", 1, 0.7, 0.3),
                    grey(smooth(0.5, 0.55, 2 * off_whole(v / 0.3 - 4 * off_whole(u / 0.7) + 1)))),
}

# The quad is moved, turned and stretched, and the camera follows it, so that it still fills the picture.
PLACE = place((0.5, -0.25, 1), (20, 35, -15), (1.5, 1.5, 0.5))
EYE = PLACE @ place((0, 0, 3), scale=(1 / 1.5, 1 / 1.5, 2))
LIGHT = unit(np.array([0.3, 0.8, 0.5]))
SCENE = Scene(
    SIZE, time=0.8, transform=PLACE, camera=Camera(EYE), lights=[Sun(tuple(LIGHT))], ambient=(0.2, 0.3, 0.4),
    mesh=Mesh.quad(colors=[(0.2, 0.4, 0.6, 1)] * 4, uvs=[[(0, 0), (1, 0), (1, 1), (0, 1)], [(0.25, 0.125)] * 4]))

# The same in Unity, where X runs the other way.
MIRROR = np.diag([-1.0, 1, 1, 1])
model, view = MIRROR @ PLACE @ MIRROR, np.linalg.inv(EYE) @ MIRROR
eye = (MIRROR @ EYE)[:3, 3]
local = stack(1 - 2 * u, 2 * v - 1, 0)
world = local @ model[:3, :3].T + model[:3, 3]
frame = np.array([unit(-model[:3, 0]), unit(model[:3, 1]), unit(model[:3, 2])])
to_eye = unit(eye - world)

TEXELS = np.random.default_rng(3).uniform(0.25, 0.75, (4, 4, 4))
LAYERS = np.random.default_rng(4).uniform(0, 1, (6, 1, 1, 3))
MAP, TILED = prop("Texture2D", "_Map"), prop("Texture2D", "_Tiled", useTilingAndOffset=True)
SLOPE = prop("Texture2D", "_Slope")
ARRAY, VOLUME, CUBE = prop("Texture2DArray", "_Array"), prop("Texture3D", "_Volume"), prop("Cubemap", "_Cube")
PARAMETERS = {
    "_Map": Texture(TEXELS), "_Tiled": Texture(TEXELS), "_Tiled_ST": (2, 0.5, 0.25, 0.1),
    "_Slope": Texture(grey(0.25 + 0.5 * u)), "_Array": Texture(LAYERS, "array"), "_Volume": Texture(LAYERS, "3d"),
    "_Cube": Texture(LAYERS, "cube")
}


def texel(x, y):
    return TEXELS[3 - y.astype(int) % 4, x.astype(int) % 4]


def sample(points):
    return stack(*(over_corners(points * 4 -
                                0.5, lambda cell, _: texel(cell[..., 0], cell[..., 1])[..., channel], lambda t: t)
                   for channel in range(4)))


def tangent_normal(texels):
    xy = stack(texels[..., 0] * texels[..., 3], texels[..., 1]) * 2 - 1
    return np.concatenate([xy, np.sqrt(1 - sat(dot(xy, xy)))], -1)


weights = abs(n)**2 / dot(n, n)
sides = [sample(a[..., axes] * 2) for axes in ([2, 1], [0, 2], [0, 1])]
whiteout = [
    np.concatenate([tangent_normal(side)[..., :2] + n[..., axes[:2]],
                    tangent_normal(side)[..., 2:] * n[..., axes[2:]]], -1)[..., axes]
    for side, axes in zip(sides, ([2, 1, 0], [0, 2, 1], [0, 1, 2]))
]
tangent_view = to_eye @ frame.T
# Over a slope the ray meets the surface where height = 0.25 + (u + sweep * (1 - height)) / 2.
pom_view = tangent_view * (1 / 1.5, 2, 1)
sweep = -pom_view[..., :2] / pom_view[..., 2:] * 0.1
sunk = (0.75 - U1 / 2) / (1 + sweep[..., :1] / 2)
screen_depth = 0.05 * (100 - 1.5) / (1.5 * (100 - 0.05))


def geometry(kind, space):
    return node(kind, 0, m_Space=space)


def transform(source, target, kind, value=A, version=2, normalize=False):
    return node("Transform", 1, value, m_SGVersion=version, m_Conversion={"from": source, "to": target},
                m_ConversionType=kind, m_Normalize=normalize)


def matrix_of(index):
    return node("TransformationMatrix", 0, m_matrix=-1, m_MatrixType=index)


CAMERA, TIME, SIZES = node("Camera", 0), node("Time", 0), node("Texture2DProperties", 0, None, SLOPE)

SCENERY = {
    "object position": Case(geometry("Position", OBJECT), local),
    "world position": Case(geometry("Position", WORLD), world),
    "absolute position": Case(geometry("Position", ABSOLUTE_WORLD), world),
    "view position": Case(geometry("Position", VIEW), stack(1.5 * (2 * u - 1), 1.5 * (2 * v - 1), -1.5)),
    "object normal": Case(geometry("NormalVector", OBJECT), (0, 0, 1)),
    "world normal": Case(geometry("NormalVector", WORLD), frame[2]),
    "tangent": Case(geometry("TangentVector", WORLD), frame[0]),
    "bitangent": Case(geometry("BitangentVector", WORLD), frame[1]),
    "view bitangent": Case(geometry("BitangentVector", VIEW), (0, 1, 0)),
    "view direction": Case(geometry("ViewDirection", WORLD), to_eye),
    "tangent view direction": Case(geometry("ViewDirection", TANGENT), tangent_view),
    "object view direction": Case(geometry("ViewDirection", OBJECT), unit(to_eye @ np.linalg.inv(model[:3, :3]).T)),
    "view vector": Case(geometry("ViewVector", WORLD), eye - world),
    "screen position": Case(node("ScreenPosition", 0), flat(uv)),
    "raw screen position": Case(
        node("Swizzle", 1, node("ScreenPosition", 0, m_ScreenSpaceType=1), m_SGVersion=1, _maskInput="xyw"),
        stack(u, v, 1) * 1.5),
    "centered screen position": Case(node("ScreenPosition", 0, m_ScreenSpaceType=2), flat(centered)),
    "tiled screen position": Case(node("ScreenPosition", 0, m_ScreenSpaceType=3), flat(frac(centered))),
    "pixel position": Case(scaled(node("ScreenPosition", 0, m_ScreenSpaceType=4), 1 / SIZE, 0), stack(u, 1 - v, 0)),
    "second uv set": Case(
        vector(node("Split", 1, node("UV", 0, m_OutputChannel=1)), node("Split", 2, node("UV", 0, m_OutputChannel=1))),
        (0.25, 0.875, 0)),
    "vertex color": Case(node("VertexColor", 0), (0.2, 0.4, 0.6)),
    "face, instance and eye": Case(vector(node("IsFrontFace", 0), node("InstanceID", 0), node("EyeIndex", 0)),
                                   (1, 0, 0)),
    "object": Case(node("Object", 0), model[:3, 3]),
    "object scale": Case(node("Object", 1), (1.5, 1.5, 0.5)),
    "bounds": Case(node("Object", 4),
                   abs(model[:3, :3]).sum(1)),
    "camera": Case(CAMERA, eye),
    "camera direction": Case(CAMERA[1], -frame[2]),
    "camera planes": Case(vector(CAMERA[2], CAMERA[3], scaled(CAMERA[4], 0.01, 0)), (0, 0.05, 1)),
    "screen": Case(scaled(node("Screen", 1), 0.01, 0), SIZE / 100),
    "time": Case(vector(TIME, TIME[1], TIME[2]), (0.8, np.sin(0.8), np.cos(0.8)), 0.01),
    "main light": Case(node("MainLightDirection", 0), LIGHT * (1, -1, -1)),
    "ambient": Case(node("Ambient", 1), (0.2, 0.3, 0.4)),
    "baked gi": Case(node("BakedGI", 1, N), (0.2, 0.3, 0.4)),
    "no fog": Case(node("Fog", 1), 0),
    "object to world": Case(transform(OBJECT, WORLD, 0), a @ model[:3, :3].T + model[:3, 3]),
    "direction to object": Case(transform(WORLD, OBJECT, 1), a @ np.linalg.inv(model[:3, :3]).T),
    "old direction is normalized": Case(transform(OBJECT, WORLD, 1, version=1), unit(a @ model[:3, :3].T)),
    "normal to world": Case(transform(OBJECT, WORLD, 2, normalize=True), unit(a @ np.linalg.inv(model[:3, :3]))),
    "object to view": Case(transform(OBJECT, VIEW, 0),
                           a * (-1.5, 1.5, 0.5) - (0, 0, 1.5)),
    "view to world": Case(transform(VIEW, WORLD, 1), a @ frame),
    "tangent to world": Case(transform(TANGENT, WORLD, 0), a @ frame + world),
    "world to tangent": Case(transform(WORLD, TANGENT, 2), a @ frame.T),
    "world to screen": Case(transform(WORLD, SCREEN, 0, geometry("Position", WORLD)), stack(u, v, screen_depth)),
    "screen to world": Case(transform(SCREEN, WORLD, 0, vector(U, V, screen_depth)), world),
    "model matrix": binary("Multiply", a @ model[:3, :3].T + model[:3, 3], matrix_of(0), A),
    "view matrix": binary("Multiply", a @ view[:3, :3].T + view[:3, 3], matrix_of(2), A),
    "normal from height": Case(node("NormalFromHeight", 1, U, None, 1.5), unit(np.array([-0.5, 0, 1]))),
    "normal from height, world": Case(node("NormalFromHeight", 1, V, None, 3, m_OutputSpace=1),
                                      unit(frame[2] - frame[1])),
    "sample": Case(node("SampleTexture2D", 0, None, MAP),
                   sample(uv)[..., :3], 0.006),
    "sample alpha": Case(node("SampleTexture2D", 7, None, MAP, B),
                         sample(b[..., :2])[..., 3:], 0.006),
    "sample with tiling": Case(node("SampleTexture2D", 0, None, TILED),
                               sample(uv * (2, 0.5) + (0.25, 0.1))[..., :3], 0.006),
    "without its tiling": Case(node("SampleTexture2D", 0, None, node("SplitTextureTransform", 3, TILED)),
                               sample(uv)[..., :3], 0.006),
    "its offset": Case(node("SplitTextureTransform", 2, TILED), (0.25, 0.1, 0)),
    "sample a normal": Case(node("SampleTexture2D", 0, None, MAP, m_TextureType=1), tangent_normal(sample(uv)), 0.015),
    "point and clamp": Case(
        node("SampleTexture2D", 0, None, MAP, scaled(UV, 2, -0.5), node("SamplerState", 0, m_filter=1, m_wrap=1)),
        texel(np.clip(8 * u - 2, 0, 3), np.clip(8 * v - 2, 0, 3))[..., :3]),
    "mirror": Case(node("SampleTexture2D", 0, None, SLOPE, scaled(UV, 2, 0), node("SamplerState", 0, m_wrap=2)),
                   0.75 - abs(U1 - 0.5), 0.01),
    "no texture is white": Case(node("SampleTexture2D", 0, None, node("Texture2DAsset", 0)), 1),
    "no normal map is flat": Case(node("SampleTexture2D", 0, m_TextureType=1), (0, 0, 1), 0.01),
    "sample a level": Case(node("SampleTexture2DLOD", 6, None, MAP, None, None, 0),
                           sample(uv)[..., 1:2], 0.006),
    "sample by gradient": Case(node("SampleTexture2D", 0, None, MAP, m_MipSamplingMode=2),
                               sample(uv)[..., :3], 0.006),
    "array": Case(node("SampleTexture2DArray", 0, None, ARRAY, slots={8: 2}), LAYERS[2, 0, 0]),
    "volume": Case(node("SampleTexture3D", 0, None, VOLUME, (0.5, 0.5, 0.25)), LAYERS[1, 0, 0]),
    "cubemap": Case(node("SampleRawCubemap", 0, None, CUBE, (0, 1, 0)), LAYERS[2, 0, 0]),
    "reflected cubemap": Case(node("SampleCubemap", 0, None, CUBE, (0, 1, 0), (1, 0, 0)), LAYERS[3, 0, 0]),
    "assets with no texture": Case(
        vector(node("SampleTexture2DArray", 4, None, node("Texture2DArrayAsset", 0)),
               node("SampleTexture3D", 5, None, node("Texture3DAsset", 0)),
               node("SampleRawCubemap", 0, None, node("CubemapAsset", 0), (0, 1, 0))), 1),
    "texture size": Case(vector(scaled(SIZES, 0.01, 0), scaled(SIZES[4], 16, 0)), (0.64, 0.25, 0)),
    "mip level": Case(node("CalculateLevelOfDetailTexture2D", 0, None, SLOPE, scaled(UV, 4, 0)), 2),
    "gather": Case(
        node("GatherTexture2D", 0, None, MAP),
        stack(*(texel(np.floor(4 * u - 0.5) + x,
                      np.floor(4 * v - 0.5) + y)[..., 0] for x, y in ((0, 1), (1, 1), (1, 0))))),
    "normal from texture": Case(node("NormalFromTexture", 5, SLOPE, scaled(UV, 0.5, 0.1), None, 1, 10),
                                unit(np.array([-0.5, 0, 1])), 0.01),
    "triplanar": Case(node("Triplanar", 0, None, MAP, None, A, N, 2, 2),
                      sum(side[..., :3] * weights[..., i:i + 1] for i, side in enumerate(sides)), 0.006),
    "triplanar normal": Case(
        node("Triplanar", 0, None, MAP, None, A, N, 2, 2, m_TextureType=1, m_NormalOutputSpace=ABSOLUTE_WORLD),
        unit(sum(side * weights[..., i:i + 1] for i, side in enumerate(whiteout))), 0.015),
    "parallax": Case(
        node("ParallaxMapping", 0, None, MAP, None, 40),
        flat(uv + (sample(uv)[..., 1:2] - 0.5) * 0.4 * tangent_view[..., :2] / (tangent_view[..., 2:] + 0.42))),
    "parallax occlusion": Case(node("ParallaxOcclusionMapping", 1, None, None, SLOPE, None, 10, 8),
                               flat(uv + sweep * sunk), share=0.85),
}

GRAPHS = {"Math": MATH, "Color": COLOR, "Procedural": PROCEDURAL, "Scenery": SCENERY}
CASES = [(title, index, name) for title, cases in GRAPHS.items() for index, name in enumerate(cases)]


def chosen(outputs, index, first=0):
    """A tree of Branch nodes. Each case first passes a node that makes it a Vector 3, so none narrows the others."""
    if len(outputs) == 1:
        return node("LinearBlendSkinning", 3, outputs[0])
    half = len(outputs) // 2
    return node("Branch", 3, node("Comparison", 2, index, first + half, m_ComparisonType=2),
                chosen(outputs[:half], index, first), chosen(outputs[half:], index, first + half))


@pytest.fixture(scope="module")
def project(convert):
    return convert({
        f"{title}.shadergraph":
        graph(BaseColor=chosen([case.output for case in cases.values()], prop("Vector1", "_Case", 0)))
        for title, cases in GRAPHS.items()
    })


@pytest.mark.parametrize("title, index, name", CASES, ids=[name for _, _, name in CASES])
def test_node(project, render, title, index, name):
    case, is_scenery = GRAPHS[title][name], title == "Scenery"
    material = project.material(f"{title}.shadergraph", _Case=float(index), **(PARAMETERS if is_scenery else {}))
    assert_pixels(render(material, SCENE if is_scenery else Scene(SIZE), FORWARD_PLUS), case.expected, case.tolerance,
                  case.share)


def test_all_compile_on_compatibility(project, godot):
    assert godot.errors(project, None, [COMPATIBILITY]) == []


def test_every_supported_node_is_drawn_by_some_test():
    drawn = {
        each.kind
        for cases in GRAPHS.values() for each in reachable([case.output.node for case in cases.values()])
    }
    other_tests = (ROOT / "tests/e2e/test_graphs.py").read_text()
    drawn |= {f"{kind}Node" for kind in re.findall(r'node\("(\w+)"', other_tests)}
    drawn |= {"CustomFunctionNode", "DropdownNode", "KeywordNode"}
    rows = re.findall(r"^\| [^|]+ \| `([A-Z]\w+)`[^|]*\| Yes", (ROOT / "docs/nodes.md").read_text(), re.M)
    assert len(rows) > 150 and set(rows) - drawn == set()
