"""The artistic nodes, colours and gradients."""
import colorsys

import numpy as np
from harness import to_linear, to_srgb
from harness.graphs import U, V, node, numbers, slot

from .common import (A, B, Case, N, ROWS, SIZE, a, b, binary, dot, grey, length, mix, n, s, sat, scaled, stack, u,
                     unary, unit, v, vector)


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
