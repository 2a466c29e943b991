"""Noise, shapes, the UV nodes and the sample patterns."""
import numpy as np
from harness.graphs import UV, node, use

from .common import (A, B, Case, a, b, dot, flat, frac, grey, length, mix, over_corners, scaled, smooth, stack, turned,
                     u, unit, uv, v, vector)


def integer_hash(cell):
    x, y = (np.rint(cell[..., i]).astype(np.int64).astype(np.uint32) for i in (0, 1))
    y = y ^ np.uint32(1103515245)
    x = (x + y) * y
    x = (x ^ (x >> 5)) * np.uint32(0x27d4eb2d)
    return stack(x >> 8, (y ^ (x << 3)) >> 8) / 0xffffff


def modulo_hash(cell):
    x = np.fmod((34 * cell[..., 0] + 1) * cell[..., 0], 289) + cell[..., 1]
    return frac(np.fmod((34 * x + 1) * x, 289) / 41)[..., None] * 2 - 1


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


def shape(output, is_inside):
    """Exact but for the pixels next to an edge, which is smoothed."""
    near = np.lib.stride_tricks.sliding_window_view(np.pad(is_inside, 1, "edge"), (3, 3))
    return Case(output, grey(is_inside), 0.05, 1.0, near.all((2, 3)) | ~near.any((2, 3)))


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
    "polygon": shape(node("Polygon", 4, None, 3, 0.9, 0.9), polygon(3, 0.9)),
    "rounded polygon": shape(node("RoundedPolygon", 5, None, 0.9, 0.9, 3, 0.5), polygon(3, 0.9, 0.5)),
    "rectangle": shape(node("Rectangle", 3, None, 0.75, 0.375), in_box(uv, 0.75, 0.375)),
    "smooth rectangle": shape(node("Rectangle", 3, None, 0.75, 0.375, m_ClampType=1), in_box(uv, 0.75, 0.375)),
    "rounded rectangle": shape(node("RoundedRectangle", 4, None, 0.9, 0.8, 0.3),
                               length(np.maximum(abs(centered) - (0.3, 0.2), 0))[..., 0] < 0.6),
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
                   in_box(frac(stack(u + 0.5 * odd[..., 1], 2 * v)), 0.875, 0.375)),
    "dots": shape(pattern("c5c7000f861f300458b9a07bbecac164", 0.7, 2, 0.5, 0),
                  length(frac(stack(2 * u + 0.5 * odd[..., 1], 2 * v)) - 0.5)[..., 0] < 0.35),
    "grid": shape(pattern("f2ff61a18444547458ea8849584f6bec", 0.5, 2, (0.125, 0)),
                  in_box(frac(uv * 2 + (0.125, 0)), 0.5, 0.5)),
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
                     abs(frac(2 * v + 0.125) - 0.5) < 0.25),
    "truchet": Case(pattern("443a06ee36571b848aa0cc4eb4f681b4", 2, 3, 2),
                    smooth(0.8, 0.6, truchet) - smooth(0.4, 0.2, truchet)),
    "whirl": Case(pattern("44f87539b2be2d24d86b8843f98ad277", 1, (0.4, 0.6), 4, 2, 1),
                  grey(smooth(0.45, 0.55, 2 * off_whole((turns - radius / 6.2832) * 4)))),
    "zig zag": Case(pattern("1de2640525189284b8e549fd02f813f1", 1, 0.7, 0.3),
                    grey(smooth(0.5, 0.55, 2 * off_whole(v / 0.3 - 4 * off_whole(u / 0.7) + 1)))),
}
