"""What the end-to-end tests share. See ../README.md."""
from .godot import COMPATIBILITY, FORWARD_PLUS, MOBILE, RENDERERS, Godot, GodotError, find_godot, find_hlsl_compiler
from .pixels import assert_pixels, png, rgb, to_linear, to_srgb, unity_uv
from .project import ROOT, Material, Project, convert_folder, find_program, shaderferry, write_files
from .scene import CUBE, QUAD, SPHERE, Camera, Canvas, Mesh, Model, Omni, Scene, Spot, Sun, flat, look_at, place
from .values import Color, Load, Node, Raw, Texture
