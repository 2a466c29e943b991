"""Writes the files of a Unity project: shaders, materials, textures, their .meta files, and packages of them."""
import gzip
import io
import struct
import tarfile
from pathlib import PurePosixPath

import numpy as np

from .graphs import guid_of

BUILT_IN = "0000000000000000f000000000000000"
TEXTURE_META = """TextureImporter:
  serializedVersion: 12
  mipmaps:
    enableMipMap: {enableMipMap}
    sRGBTexture: {sRGBTexture}
  bumpmap:
    convertToNormalMap: {convertToNormalMap}
    heightScale: 0.25
    flipGreenChannel: {flipGreenChannel}
  generateCubemap: 6
  textureSettings:
    filterMode: {filterMode}
    wrapU: {wrapU}
    wrapV: {wrapV}
  alphaUsage: {alphaUsage}
  alphaIsTransparency: {alphaIsTransparency}
  textureType: {textureType}
  textureShape: {textureShape}
  flipbookRows: {flipbookRows}
  flipbookColumns: {flipbookColumns}
"""
TEXTURE_DEFAULTS = dict(enableMipMap=0, sRGBTexture=1, convertToNormalMap=0, flipGreenChannel=0, filterMode=0, wrapU=0,
                        wrapV=0, alphaUsage=1, alphaIsTransparency=0, textureType=0, textureShape=1, flipbookRows=1,
                        flipbookColumns=1)


def asset(path, content, importer=""):
    """A file and its .meta. Its GUID is that of its path."""
    return {path: content, f"{path}.meta": f"fileFormatVersion: 2\nguid: {guid_of(path)}\n{importer}"}


def texture(path, content, **settings):
    """Point-filtered and without mipmaps, unless `settings` say otherwise."""
    return asset(path, content, TEXTURE_META.format(**{**TEXTURE_DEFAULTS, **settings}))


def reference(path, file_id):
    """`path` may also be the file ID of something built in."""
    if isinstance(path, int):
        return f"{{fileID: {path}, guid: {BUILT_IN}, type: 0}}"
    return f"{{fileID: {file_id}, guid: {guid_of(path)}, type: 3}}" if path else "{fileID: 0}"


def material(path, shader, keywords=(), parent=None, queue=-1, disabled=(), instancing=0, **values):
    """A value is a number, a tuple of four, a texture's path, or a list of a path, a tiling and an offset."""
    textures, floats, colors = [], [], []
    for name, value in values.items():
        if isinstance(value, (str, list)):
            image, (u, v), (x, y) = value if isinstance(value, list) else (value, (1, 1), (0, 0))
            textures.append(f"{name}:\n        m_Texture: {reference(image, 2800000)}\n"
                            f"        m_Scale: {{x: {u}, y: {v}}}\n        m_Offset: {{x: {x}, y: {y}}}")
        elif isinstance(value, tuple):
            colors.append("{}: {{r: {}, g: {}, b: {}, a: {}}}".format(name, *value))
        else:
            floats.append(f"{name}: {value}")

    def items(entries, indent="    "):
        return "".join(f"\n{indent}- {entry}" for entry in entries) or " []"

    return asset(path, f"""%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 8
  m_Name: {PurePosixPath(path).stem!r}
  m_Shader: {reference(shader, 4800000)}
  m_Parent: {reference(parent, 2100000)}
  m_ValidKeywords:{items(keywords, "  ")}
  m_EnableInstancingVariants: {instancing}
  m_CustomRenderQueue: {queue}
  disabledShaderPasses:{items(disabled, "  ")}
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:{items(textures)}
    m_Floats:{items(floats)}
    m_Colors:{items(colors)}
""")


def shader_pass(color, declarations="", state=""):
    """A pass whose colour is an expression of `uv`."""
    return f"""Pass {{ {state}
CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "UnityCG.cginc"
{declarations}
struct v2f {{ float4 position : SV_POSITION; float2 uv : TEXCOORD0; }};
v2f vert(appdata_base v) {{ v2f o; o.position = UnityObjectToClipPos(v.vertex); o.uv = v.texcoord.xy; return o; }}
float4 frag(v2f i) : SV_Target {{ float2 uv = i.uv; return {color}; }}
ENDCG
}}"""


def shader(path, properties="", color="1", declarations="", state="", further_passes="", importer=""):
    passes = shader_pass(color, declarations, state) + further_passes
    return asset(path, f'Shader "Tests/Shader" {{\nProperties {{ {properties} }}\nSubShader {{ {passes} }}\n}}\n',
                 importer)


def tar_gz(entries):
    """`entries` are pairs of a name, or a TarInfo, and its contents."""
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        for name, content in entries:
            data = content.encode() if isinstance(content, str) else content
            entry = name if isinstance(name, tarfile.TarInfo) else tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(file.getvalue())


def package(files, pathnames=None):
    """A .unitypackage of assets and their .meta files. `pathnames` gives some another path."""
    return tar_gz((f"./{guid_of(path)}/{part}", content) for path in files if not path.endswith(".meta")
                  for part, content in [("asset", files[path]), ("asset.meta", files[f"{path}.meta"]),
                                        ("pathname", (pathnames or {}).get(path, path) + "\n00")])


def photoshop(pixels, layer_count=0):
    """A flattened 8-bit RGB file, run-length coded. A layer count below zero makes a fourth channel transparency."""
    height, width, channels = pixels.shape
    rows = [bytes([width - 1]) + row.tobytes() for plane in np.moveaxis(pixels, 2, 0) for row in plane]
    layers = struct.pack(">Ih", 2, layer_count) if layer_count else b""
    header = struct.pack(">4sH6xHIIHHIII", b"8BPS", 1, channels, height, width, 8, 3, 0, 0, len(layers))
    return header + layers + struct.pack(f">{1 + len(rows)}H", 1, *map(len, rows)) + b"".join(rows)


def open_exr(pixels):
    """An uncompressed file of 32-bit floats."""
    height, width, _ = pixels.shape
    box = struct.pack("<4i", 0, 0, width - 1, height - 1)
    channels = b"".join(struct.pack("<2si4xii", name, 2, 1, 1) for name in (b"B", b"G", b"R")) + b"\0"
    attributes = [("channels", "chlist", channels), ("compression", "compression", b"\0"), ("dataWindow", "box2i", box),
                  ("displayWindow", "box2i", box), ("lineOrder", "lineOrder", b"\0"),
                  ("pixelAspectRatio", "float", struct.pack("<f", 1)), ("screenWindowCenter", "v2f", bytes(8)),
                  ("screenWindowWidth", "float", struct.pack("<f", 1))]
    header = struct.pack("<II", 20000630, 2) + b"".join(
        f"{name}\0{kind}\0".encode() + struct.pack("<I", len(data)) + data for name, kind, data in attributes) + b"\0"
    lines = [struct.pack("<ii", y, 12 * width) + row[:, ::-1].T.astype("<f4").tobytes() for y, row in enumerate(pixels)]
    offsets = len(header) + 8 * height + np.arange(height) * len(lines[0])
    return header + offsets.astype("<u8").tobytes() + b"".join(lines)
