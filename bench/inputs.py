"""Writes inputs of any size, to show how time and memory grow."""
import hashlib
import io
import json
import random
import re
import shutil
import struct
import tarfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def guid(name: str) -> str:
    return hashlib.md5(name.encode()).hexdigest()


def write_asset(folder: Path, name: str, content: str | bytes) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    (folder / f"{name}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid(name)}\n")


def tga(side: int) -> bytes:
    """A square of noise."""
    return struct.pack("<2xB9xHHBB", 2, side, side, 32, 8) + random.Random(1).randbytes(side * side * 4)


def shader_text(size: int) -> str:
    """A property, a function and a call for each unit of size."""
    units = range(size)
    properties = "\n".join(f'_Level{i} ("Level {i}", Range(0, 1)) = 0.5' for i in units)
    functions = "\n".join(f"float _Level{i};\nfloat3 wave{i}(float3 c, float2 uv) {{\n"
                          f"  float s = sin(uv.x * {i + 1} + _Time.y) * _Level{i};\n"
                          "  return lerp(c, c.gbr, s * s);\n}" for i in units)
    calls = "\n".join(f"  c = wave{i}(c, i.uv);" for i in units)
    return (f'Shader "Bench/Waves" {{\nProperties {{\n_Map ("", 2D) = "white" {{}}\n{properties}\n}}\n'
            "SubShader { Pass {\nCGPROGRAM\n"
            f'#pragma vertex vert_img\n#pragma fragment frag\n#include "UnityCG.cginc"\nsampler2D _Map;\n{functions}\n'
            f"float4 frag(v2f_img i) : SV_Target {{\n  float3 c = tex2D(_Map, i.uv);\n{calls}\n"
            "  return float4(c, 1);\n}\nENDCG\n} }\n}\n")


def material_text(shader: str, image: str, level: float) -> str:
    return ("%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n"
            f"  m_Shader: {{fileID: 4800000, guid: {guid(shader)}, type: 3}}\n  m_SavedProperties:\n"
            f"    m_TexEnvs:\n    - _Map: {{m_Texture: {{fileID: 2800000, guid: {guid(image)}}}}}\n"
            f"    m_Floats:\n    - _Level0: {level}\n    m_Colors: []\n")


def graph_text(length: int, sub_graph: str | None, is_sub_graph: bool) -> str:
    """A chain of Sine nodes, fed by a sub graph or else by a UV node."""
    objects: list[Json] = []

    def add(kind: str, **fields: Any) -> Json:
        objects.append({"m_Type": f"UnityEditor.ShaderGraph.{kind}", "m_ObjectId": f"{len(objects):032x}", **fields})
        return {"m_Id": objects[-1]["m_ObjectId"]}

    def add_node(kind: str, slot_id: int, **fields: Any) -> Json:
        slot = add("Vector4MaterialSlot", m_Id=slot_id, m_SlotType=0, m_DisplayName="Out", m_ShaderOutputName="Out")
        return add(kind, m_Name=kind, m_Slots=[slot], **fields)

    reference = json.dumps({"subGraph": {"guid": guid(sub_graph or "")}})
    first = add("SubGraphNode", m_Name="Inner", m_SerializedSubGraph=reference) if sub_graph else add("UVNode")
    last = (add_node("SubGraphOutputNode", 1) if is_sub_graph
            else add_node("BlockNode", 0, m_SerializedDescriptor="SurfaceDescription.BaseColor"))
    nodes = [first, *(add_node("SineNode", 0) for _ in range(length)), last]
    edges = [{"m_OutputSlot": {"m_Node": source, "m_SlotId": int(source is not first or bool(sub_graph))},
              "m_InputSlot": {"m_Node": target, "m_SlotId": int(target is last and is_sub_graph)}}
             for source, target in zip(nodes, nodes[1:])]
    root: Json = {"m_SGVersion": 3, "m_Type": "UnityEditor.ShaderGraph.GraphData", "m_Nodes": nodes, "m_Edges": edges}
    if is_sub_graph:
        root["m_OutputNode"] = last
    else:
        root["m_FragmentContext"] = {"m_Blocks": [last]}
        root["m_ActiveTargets"] = [add("UniversalTarget", m_ActiveSubTarget=add("UniversalUnlitSubTarget"))]
    return "\n\n".join(json.dumps(each, indent=4) for each in [root, *objects])


def write_shader(folder: Path, scale: int) -> None:
    write_asset(folder, "Waves.shader", shader_text(40 * scale))


def write_graph(folder: Path, scale: int) -> None:
    write_asset(folder, "Chain.shadergraph", graph_text(150 * scale, None, False))


def write_nest(folder: Path, scale: int) -> None:
    inner = None
    for depth in range(3 * scale):
        name = f"Level{depth}.shadersubgraph"
        write_asset(folder, name, graph_text(10, inner, True))
        inner = name
    write_asset(folder, "Nest.shadergraph", graph_text(1, inner, False))


def write_project(folder: Path, scale: int) -> None:
    write_asset(folder, "Assets/Dot.tga", tga(1))
    for number in range(30 * scale):
        shader = f"Assets/{number // 10}/{number}.shader"
        write_asset(folder, shader, shader_text(4))
        for copy in range(3):
            material = material_text(shader, "Assets/Dot.tga", copy / 4)
            write_asset(folder, f"Assets/{number // 10}/{number}-{copy}.mat", material)


def copy_graphs(source: Path, folder: Path) -> None:
    """With their sub graphs, code and settings, and nothing else."""
    needed = re.compile(r"(?i)(\.(shader(sub)?graph|hlsl|cginc|cg)(\.meta)?|ProjectSettings\.asset|package\.json)$")
    for path in source.rglob("*"):
        if path.is_file() and needed.search(path.name):
            copy = folder / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def write_unrelated_files(folder: Path, count: int) -> None:
    """Scripts, prefabs, sounds and images that no material uses, each with its .meta."""
    for number in range(count // 2):
        extension = ("cs", "prefab", "wav", "png")[number % 4]
        write_asset(folder, f"Assets/Other/{number // 250}/{number}.{extension}", "")


def write_godot3_shaders(folder: Path, count: int) -> None:
    for number in range(count):
        write_asset(folder, f"{number}.shader", "shader_type canvas_item;\nuniform vec4 tint : hint_color;\n"
                    "void fragment() {\n\tCOLOR = texture(SCREEN_TEXTURE, SCREEN_UV) * tint;\n}\n")


def write_package(path: Path, size: int) -> None:
    """Materials that each have a 16 MB image, and as many bytes of models."""
    noise = tga(2048)
    with tarfile.open(path, "w:gz", compresslevel=0) as archive:
        def add(name: str, data: bytes) -> None:
            meta = f"guid: {guid(name)}\n".encode()
            for part, content in (("asset", data), ("asset.meta", meta), ("pathname", name.encode())):
                entry = tarfile.TarInfo(f"{guid(name)}/{part}")
                entry.size = len(content)
                archive.addfile(entry, io.BytesIO(content))

        add("Assets/Waves.shader", shader_text(1).encode())
        for number in range(size // (2 * len(noise))):
            image = f"Assets/{number}.tga"
            add(f"Assets/{number}.mat", material_text("Assets/Waves.shader", image, 0).encode())
            add(image, noise)
            add(f"Assets/{number}.fbx", noise)
