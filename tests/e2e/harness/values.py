"""Python values that stand for Godot's, and the text in which server.gd reads them."""
import base64
import json
from dataclasses import dataclass, field

import numpy as np


@dataclass
class Raw:
    """A value in Godot's own notation: Raw("Vector2i(1, 2)")."""
    text: str


def constructor(name, numbers):
    return Raw(f"{name}({', '.join(repr(number) for number in np.ravel(numbers).tolist())})")


def Color(r, g, b, a=1.0):
    """A Godot Color, as the inspector stores it. A plain tuple is a vector."""
    return constructor("Color", (r, g, b, a))


@dataclass
class Made:
    """An object that server.gd makes with its function _make_KIND."""
    kind: str
    arguments: list
    properties: dict = field(default_factory=dict)
    children: list = field(default_factory=list)


def Node(class_name, *children, **properties):
    """Any Godot node or resource: Node("Decal", size=(1, 1, 1))."""
    return Made("class", [class_name], properties, list(children))


def Load(path, *children, **properties):
    """A resource of the project, such as an imported texture. A scene is instantiated."""
    return Made("resource", [path], properties, list(children))


def Texture(pixels, shape="2d", mipmaps=False):
    """Row 0 is the top, with 3 or 4 channels. uint8 gives an 8-bit texture, which source_color decodes; all else gives
    a float one, which it does not. The shapes "array", "3d" and "cube" (+X -X +Y -Y +Z -Z) take a stack of images."""
    layers = np.asarray([pixels] if shape == "2d" else pixels)
    is_float = layers.dtype != np.uint8
    if layers.shape[-1] == 3:
        layers = np.concatenate([layers, np.full_like(layers[..., :1], 1 if is_float else 255)], axis=-1)
    data = [base64.b64encode(layer.astype("<f4" if is_float else "u1").tobytes()).decode() for layer in layers]
    return Made("texture", [shape, constructor("Vector2i", layers.shape[2:0:-1]), data, bool(is_float), mipmaps])


def transform(matrix):
    matrix = np.asarray(matrix, float)
    return constructor("Transform3D", [*matrix[:3, :3].ravel(), *matrix[:3, 3]])


def to_text(value):
    if hasattr(value, "for_godot"):
        return to_text(value.for_godot())
    if isinstance(value, Raw):
        return value.text
    if isinstance(value, Made):
        return to_text({"@": value.kind, "arguments": value.arguments, "properties": value.properties,
                        "children": value.children})
    if isinstance(value, dict):
        return "{" + ", ".join(f"{to_text(key)}: {to_text(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(to_text, value)) + "]"
    if isinstance(value, np.ndarray) and value.shape == (4, 4):
        return constructor("Projection", value.T).text
    if isinstance(value, (tuple, np.ndarray)):
        return constructor(f"Vector{len(value)}", value).text
    return json.dumps(value.item() if isinstance(value, np.generic) else value, ensure_ascii=False)
