"""The nodes that read the mesh, the camera, the lights and textures."""
import numpy as np
from harness import Camera, Mesh, Scene, Sun, Texture, place
from harness.graphs import ABSOLUTE_WORLD, OBJECT, SCREEN, TANGENT, UV, VIEW, WORLD, U, V, node, prop

from .common import (A, B, Case, N, SIZE, U1, a, b, binary, dot, flat, frac, grey, n, over_corners, sat, scaled, stack,
                     u, unit, uv, v, vector)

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
SLOPE, BUMPS = prop("Texture2D", "_Slope"), prop("Texture2D", "_Bumps")
ARRAY, VOLUME, CUBE = prop("Texture2DArray", "_Array"), prop("Texture3D", "_Volume"), prop("Cubemap", "_Cube")
PARAMETERS = {
    "_Map": Texture(TEXELS), "_Bumps": Texture(TEXELS),
    "_Tiled": Texture(TEXELS), "_Tiled_ST": (2, 0.5, 0.25, 0.1),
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
    xy = texels[..., :2] * 2 - 1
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
    "centered screen position": Case(node("ScreenPosition", 0, m_ScreenSpaceType=2), flat(uv * 2 - 1)),
    "tiled screen position": Case(node("ScreenPosition", 0, m_ScreenSpaceType=3), flat(frac(uv * 2 - 1))),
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
    "sample a normal": Case(node("SampleTexture2D", 0, None, BUMPS, m_TextureType=1), tangent_normal(sample(uv)),
                            0.015),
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
        node("Triplanar", 0, None, BUMPS, None, A, N, 2, 2, m_TextureType=1, m_NormalOutputSpace=ABSOLUTE_WORLD),
        unit(sum(side * weights[..., i:i + 1] for i, side in enumerate(whiteout))), 0.015),
    "parallax": Case(
        node("ParallaxMapping", 0, None, MAP, None, 40),
        flat(uv + (sample(uv)[..., 1:2] - 0.5) * 0.4 * tangent_view[..., :2] / (tangent_view[..., 2:] + 0.42))),
    "parallax occlusion": Case(node("ParallaxOcclusionMapping", 1, None, None, SLOPE, None, 10, 8),
                               flat(uv + sweep * sunk), share=0.85),
}
