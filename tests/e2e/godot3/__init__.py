"""Godot 3 scenes written as text, and their pictures in both engines."""
import json
import subprocess
from dataclasses import dataclass

import numpy as np

from harness import Load, Node, to_srgb
from harness.project import write_files
from harness.scene import BaseScene

SIZE = 64
TIME = 1.25
PROJECT = "config_version=4\n[rendering]\nquality/directional_shadow/size=256\nquality/shadow_atlas/size=256\n"
FILTER, REPEAT, MIRROR = 4, 2, 32

# GDScript 1, which has no typed arrays or loop variables.
DRAW = """extends SceneTree
func _init() -> void:
    Engine.time_scale = 0.0
    yield(self, "idle_frame")
    VisualServer.force_draw(false, %f)
    for path in %s:
        var viewport := Viewport.new()
        viewport.size = Vector2(%d, %d)
        viewport.own_world = true
        viewport.hdr = "Camera" in load(path)._bundled.names # 2D blends in 8 bits, as in Godot 4
        viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
        viewport.add_child(load(path).instance())
        root.add_child(viewport)
        for frame in 4:
            yield(self, "idle_frame")
        var image := viewport.get_texture().get_data()
        image.flip_y()
        image.convert(Image.FORMAT_RGB8)
        var file := File.new()
        file.open(path + ".rgb", File.WRITE)
        file.store_buffer(image.get_data())
        file.close()
        viewport.free()
    quit()
"""


class SceneText:
    """A .tscn file in Godot 3's format. Values are given as text."""

    def __init__(self, root):
        self.externals, self.resources, self.nodes = [], [], [f'[node name="Root" type="{root}"]\n']

    def external(self, kind, path):
        self.externals.append(f'[ext_resource path="{path}" type="{kind}" id={len(self.externals) + 1}]')
        return f"ExtResource( {len(self.externals)} )"

    def resource(self, kind, **fields):
        self.resources.append(f'[sub_resource type="{kind}" id={len(self.resources) + 1}]\n{lines(fields)}')
        return f"SubResource( {len(self.resources)} )"

    def node(self, kind, parent=".", name=None, **fields):
        name = name or f"Node{len(self.nodes)}"
        self.nodes.append(f'[node name="{name}" type="{kind}" parent="{parent}"]\n{lines(fields)}')

    def material(self, code, **parameters):
        shader = self.resource("Shader", code=json.dumps(code).replace("\\n", "\n").replace("\\t", "\t"))
        return self.material_of(shader, **parameters)

    def material_of(self, shader, **parameters):
        fields = {f"shader_param/{name}": value for name, value in parameters.items()}
        return self.resource("ShaderMaterial", shader=shader, **fields)

    def texture(self, pixels, flags=FILTER):
        height, width = pixels.shape[:2]
        data = ", ".join(map(str, pixels.ravel()))
        image = self.resource("Image", data=f'{{\n"data": PoolByteArray( {data} ),\n"format": "RGBA8",\n'
                                            f'"height": {height},\n"mipmaps": false,\n"width": {width}\n}}')
        return self.resource("ImageTexture", flags=flags, image=image, size=f"Vector2( {width}, {height} )")

    def sprite(self, pixels, flags=FILTER, **fields):
        """One that fills the picture."""
        scale = SIZE / len(pixels)
        self.node("Sprite", **{"texture": self.texture(pixels, flags), "position": f"Vector2( {SIZE / 2}, {SIZE / 2} )",
                               "scale": f"Vector2( {scale}, {scale} )", **fields})

    def __str__(self):
        return "\n".join(["[gd_scene format=2]\n", *self.externals, "", *self.resources, *self.nodes])


def lines(fields):
    return "".join(f"{name} = {value}\n" for name, value in fields.items())


def pattern(seed, opaque=False):
    pixels = np.random.default_rng(seed).integers(30, 256, (8, 8, 4), np.uint8)
    pixels[..., 3] = 255 if opaque else pixels[..., 3]
    return pixels


def at(x, y, z):
    return f"Transform( 1, 0, 0, 0, 1, 0, 0, 0, 1, {x}, {y}, {z} )"


def flat_stage():
    scene = SceneText("Node2D")
    scene.sprite(pattern(1, opaque=True))
    return scene


def spatial_stage():
    """A camera off the axis, and a sloping, coloured wall behind the origin."""
    scene = SceneText("Spatial")
    scene.node("WorldEnvironment", environment=scene.resource("Environment", background_mode=1))
    scene.node("Camera", transform="Transform( 1, 0, 0, 0, 0.96, 0.28, 0, -0.28, 0.96, 0.2, 0.9, 2.6 )", fov=60.0,
               near=0.5, far=20.0, current="true")
    wall = scene.material("shader_type spatial; render_mode unshaded; void fragment() { ALBEDO = vec3(UV, 0.3); }")
    scene.node("MeshInstance", mesh=scene.resource("QuadMesh", size="Vector2( 6, 6 )"), material_override=wall,
               transform="Transform( 1, 0, 0, 0, 0.8, 0.6, 0, -0.6, 0.8, 0, 0, -1 )")
    return scene


def draw_in_godot3(godot, folder, files, scenes):
    """Gives each scene's sRGB pixels, and all that Godot 3 printed."""
    script = DRAW % (TIME, json.dumps([f"res://{scene}" for scene in scenes]), SIZE, SIZE)
    write_files(folder, {**files, "project.godot": PROJECT, "draw.gd": script})
    log = subprocess.run(["godot3", "--path", folder, "--audio-driver", "Dummy", "--video-driver", "GLES3",
                          "--resolution", "64x64", "--fixed-fps", "60", "-s", "draw.gd"], env=godot.environment,
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=600).stdout
    pictures = {scene: np.fromfile(folder / f"{scene}.rgb", np.uint8).reshape(SIZE, SIZE, 3) / 255 for scene in scenes}
    return pictures, log


@dataclass
class WholeScene(BaseScene):
    path: str = ""
    hdr: bool = False

    def build(self, material):
        return Node("Node", self._viewport(Load(self.path), own_world_3d=True))


def draw_in_godot4(godot, project, scene, renderer):
    stage = WholeScene(size=SIZE, time=TIME, frames=3, path=project.asset(scene)["scene"])
    return to_srgb(godot.render(project.material(scene), stage, renderer))
