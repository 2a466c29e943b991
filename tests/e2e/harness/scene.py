"""Scenes as plain data, in Godot's coordinates. Colours of lights, ambient light, fog and background are linear."""
from dataclasses import dataclass, field

import numpy as np

from .pixels import DEFAULT_SIZE, to_srgb
from .values import Color, Made, Node, Raw, constructor, transform


def place(position=(0, 0, 0), degrees=(0, 0, 0), scale=1):
    """A 4 by 4 matrix that scales, turns about Z, X and Y in that order, as Node3D does, and then moves."""
    def turn(axis):
        a, b = (axis + 1) % 3, (axis + 2) % 3
        angle, matrix = np.radians(degrees[axis]), np.eye(3)
        matrix[[a, a, b, b], [a, b, a, b]] = np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)
        return matrix

    matrix = np.eye(4)
    matrix[:3, :3] = turn(1) @ turn(0) @ turn(2) * np.asarray(scale)
    matrix[:3, 3] = position
    return matrix


def look_at(position, target=(0, 0, 0)):
    """A matrix at `position` whose -Z points at `target`."""
    x, y, z = np.subtract(position, target)
    return place(position, (-np.degrees(np.arctan2(y, np.hypot(x, z))), np.degrees(np.arctan2(x, z)), 0))


def linear_color(color):
    return Color(*to_srgb(np.broadcast_to(color, 3)))


QUAD = Node("QuadMesh", size=(2, 2))  # faces +Z, and fills the default camera's view exactly
SPHERE = Node("SphereMesh", radius=0.5, height=1.0)
CUBE = Node("BoxMesh", size=(1, 1, 1))


@dataclass
class Mesh:
    """Triangles, clockwise from the front. `uvs` are Godot's: sets 3 and up go to CUSTOM0 on, as from a glTF file."""
    positions: object
    indices: object = None
    normals: object = None
    tangents: object = None
    colors: object = None
    uvs: tuple = ()

    @staticmethod
    def quad(**changes):
        """QUAD, with its corners in the order top left, top right, bottom right, bottom left."""
        return Mesh(**{"positions": [(-1, 1, 0), (1, 1, 0), (1, -1, 0), (-1, -1, 0)], "indices": [0, 1, 2, 0, 2, 3],
                       "normals": [(0, 0, 1)] * 4, "tangents": [(1, 0, 0, 1)] * 4,
                       "uvs": [[(0, 0), (1, 0), (1, 1), (0, 1)]], **changes})

    def for_godot(self):
        uvs = [*self.uvs, None, None]
        extra = list(self.uvs[2:]) + [np.zeros((len(self.positions), 2))] * (len(self.uvs[2:]) % 2)
        custom = [np.hstack(extra[i:i + 2]) for i in range(0, len(extra), 2)]
        slots = [("Vector3", self.positions), ("Vector3", self.normals), ("Float32", self.tangents),
                 ("Color", self.colors), ("Vector2", uvs[0]), ("Vector2", uvs[1]),
                 *(("Float32", data) for data in (custom + [None] * 4)[:4]), ("", None), ("", None),
                 ("Int32", self.indices)]
        arrays = [None if data is None else constructor(f"Packed{kind}Array", data) for kind, data in slots]
        rgba_float, first_shift, bits = 7, 13, 3
        return Made("mesh", [arrays, sum(rgba_float << first_shift + bits * i for i in range(len(custom)))])


@dataclass
class Camera:
    transform: object = field(default_factory=lambda: place((0, 0, 1)))
    fov: float = 90.0
    orthographic: float = 0.0  # the height of the view; 0 for perspective
    near: float = 0.05
    far: float = 100.0

    def for_godot(self):
        return Node("Camera3D", transform=transform(self.transform), fov=self.fov, near=self.near, far=self.far,
                    projection=int(self.orthographic > 0), size=self.orthographic or 1.0)


def _light(class_name, matrix, color, energy, shadows, properties):
    return Node(class_name, transform=transform(matrix), light_color=linear_color(color), light_energy=energy,
                shadow_enabled=shadows, **properties)


def Sun(toward=(0, 0, 1), color=1.0, energy=1.0, shadows=False, **properties):
    """`toward` points at the light."""
    return _light("DirectionalLight3D", look_at(toward), color, energy, shadows, properties)


def Omni(position, range=5.0, color=1.0, energy=1.0, shadows=False, **properties):
    return _light("OmniLight3D", place(position), color, energy, shadows, {"omni_range": range, **properties})


def Spot(position, target=(0, 0, 0), range=5.0, angle=45.0, color=1.0, energy=1.0, shadows=False, **properties):
    return _light("SpotLight3D", look_at(position, target), color, energy, shadows,
                  {"spot_range": range, "spot_angle": angle, **properties})


def Model(material, mesh=QUAD, matrix=np.eye(4), instance=None, **properties):
    """A further object. `instance` sets instance uniforms."""
    properties.update({f"instance_shader_parameters/{name}": value for name, value in (instance or {}).items()})
    return Node("MeshInstance3D", mesh=mesh, material_override=material, transform=transform(matrix), **properties)


def flat(color, **properties):
    """An unshaded material of one linear colour, for further objects."""
    return Node("StandardMaterial3D", shading_mode=0, albedo_color=linear_color(color), **properties)


@dataclass
class BaseScene:
    size: object = DEFAULT_SIZE  # a number, or (width, height)
    time: float = 0.0
    background: object = 0.0
    transparent: bool = False  # the picture gains an alpha channel
    objects: list = field(default_factory=list)
    globals: dict = field(default_factory=dict)
    script: str = ""  # GDScript with `func run(viewport: SubViewport)`, called before drawing
    frames: int = 1

    @property
    def width_and_height(self):
        return tuple(np.broadcast_to(self.size, 2).tolist())

    def _viewport(self, *children, **properties):
        return Node("SubViewport", *children, size=constructor("Vector2i", self.width_and_height),
                    use_hdr_2d=self.hdr, transparent_bg=self.transparent, render_target_update_mode=4, **properties)


@dataclass
class Scene(BaseScene):
    """The material is drawn on `mesh`, the node "Subject". With `mesh=None` it is the sky."""
    mesh: object = field(default_factory=lambda: QUAD)
    transform: object = field(default_factory=place)
    instance: dict = field(default_factory=dict)
    camera: Camera = field(default_factory=Camera)
    lights: list = field(default_factory=list)
    ambient: object = 0.0
    fog: tuple = None  # (colour, density), exponential
    sky: object = None  # a sky material behind the mesh
    environment: dict = field(default_factory=dict)  # further properties of the Environment
    hdr: bool = True  # without it the picture has 8 bits, and Mobile keeps colours as it does in a game

    def build(self, material):
        sky = self.sky if self.mesh else material
        settings = {"background_mode": 1, "background_color": linear_color(self.background),
                    "ambient_light_source": 2, "ambient_light_color": linear_color(self.ambient),
                    "reflected_light_source": 1}
        if sky:
            settings.update(background_mode=2, sky=Node("Sky", sky_material=sky, radiance_size=0))
        if self.fog:
            settings.update(fog_enabled=True, fog_light_color=linear_color(self.fog[0]), fog_density=self.fog[1],
                            fog_sky_affect=0.0)
        subject = [Model(material, self.mesh, self.transform, self.instance, name="Subject")] if self.mesh else []
        viewport = self._viewport(self.camera, *self.lights, *subject, *self.objects, positional_shadow_atlas_size=512)
        return Node("WorldEnvironment", viewport, environment=Node("Environment", **{**settings, **self.environment}))


@dataclass
class Canvas(BaseScene):
    """The material is drawn on the node "Subject", which fills the view: a Sprite2D with `texture`, else a ColorRect.
    `objects` are drawn before it and `overlays` after it."""
    texture: object = None
    modulate: Raw = field(default_factory=lambda: Color(1, 1, 1))
    nearest: bool = True
    properties: dict = field(default_factory=dict)  # further properties of the node
    overlays: list = field(default_factory=list)
    hdr: bool = False

    def build(self, material):
        shared = {"name": "Subject", "material": material, "modulate": self.modulate,
                  "texture_filter": 1 if self.nearest else 2, **self.properties}
        size = self.width_and_height
        if self.texture:
            subject = Made("sprite", [self.texture, size], shared)
        else:
            subject = Node("ColorRect", **{"size": size, **shared})
        backdrop = [] if self.transparent else [Node("ColorRect", size=size, color=linear_color(self.background))]
        return Node("Node", self._viewport(*backdrop, *self.objects, subject, *self.overlays, disable_3d=True))
