"""`shaderferry preview`, whose pictures are read back and compared with what the shaders' formulas give."""
import base64
import json
import queue
import subprocess
import threading

import numpy as np
import pytest
from PIL import Image, ImageSequence

from harness import (COMPATIBILITY, ROOT, assert_pixels, find_program, png, rgb, shaderferry, to_srgb, unity_uv,
                     write_files)

U, V = unity_uv()
SHADER = """Shader "Test" {
    Properties { _Tint ("Tint", Color) = (1, 1, 1, 1)  _Image ("Image", 2D) = "white" {}  TIME ("Blue", Float) = 0 }
    SubShader { Pass { CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        float4 _Tint; sampler2D _Image; float TIME, _Wind;
        float4 frag(v2f_img i) : SV_Target {
            float stripes = step(0.5, i.uv.y);
            return float4(i.uv, _Time.y + TIME + _Wind, stripes) * _Tint * tex2D(_Image, i.uv);
        }
    ENDCG } }
}"""
QUICK = ("--renderer", COMPATIBILITY, "--size", "32")


@pytest.fixture
def preview(godot, tmp_path):
    write_files(tmp_path, {"Test.shader": SHADER})
    return lambda *arguments: shaderferry("preview", *arguments, *QUICK, env=godot.environment, cwd=tmp_path)


@pytest.fixture
def frames(preview, tmp_path):
    def frames(source, output, *arguments):
        process = preview(source, "-o", output, *arguments)
        assert process.returncode == 0, process.stderr
        image = Image.open(tmp_path / output)
        return [np.asarray(frame.convert("RGB")) / 255 for frame in ImageSequence.Iterator(image)]
    return frames


def test_settings_and_time(frames, tmp_path):
    write_files(tmp_path, {"my image é.png": png(np.full((2, 2, 3), (255, 188, 255)))})
    [picture] = frames("Test.shader", "new/a.png", "--mesh", "plane", "--time", "0.25", "--set", "_Tint=#bcffff",
                       "--set", "_Image=my image é.png", "--set", "TIME=0.125", "--set", "_Wind=0.25")
    assert_pixels(picture, to_srgb(rgb(U / 2, V / 2, 0.625)), 0.02)


@pytest.mark.parametrize("arguments, blues", [(("--tween", "TIME=0.2:0.8"), (0.2, 0.5, 0.8)),
                                              (("--time", "0.2", "--duration", "0.6"), (0.2, 0.4, 0.6))])
def test_animations(frames, arguments, blues):
    pictures = frames("Test.shader", "a.gif", "--mesh", "plane", "--frames", "3", *arguments)
    assert_pixels([picture[..., 2].mean() for picture in pictures], to_srgb(blues), 0.02)


def test_show_a_variable(frames):
    assert_pixels(frames("Test.shader", "a.png", "--mesh", "plane", "--show", "stripes")[0], (V > 0.5)[..., None])


def test_show_a_node(frames):
    graph = ROOT / "examples" / "unity" / "Assets" / "Glow" / "PulsingGlow.shadergraph"
    [picture] = frames(graph, "a.png", "--mesh", "plane", "--time", "0.1", "--show", "Sine")
    assert_pixels(picture, to_srgb(np.sin(0.4)))


def test_beside_a_screenshot(preview, tmp_path):
    screenshot = to_srgb(rgb(U, V, 0.5)) * 255
    screenshot[:8, :, 2] += 50
    write_files(tmp_path, {"unity.png": png(screenshot.round())})
    process = preview("Test.shader", "-o", "a.png", "--mesh", "plane", "--time", "0.5", "--beside", "unity.png")
    assert "75.0% of the pixels" in process.stdout
    theirs, ours, difference = np.hsplit(np.asarray(Image.open(tmp_path / "a.png")).astype(int), 3)
    assert_pixels(theirs, screenshot, 0.5)
    assert_pixels(difference, abs(theirs - ours), 0)


def test_a_godot_material_on_a_model(frames, tmp_path):
    corners = np.float32([(10, 0, 0), (30, 0, 0), (10, 20, 0)]).tobytes()
    write_files(tmp_path, {
        "green.png": png(np.full((2, 2, 3), (0, 255, 0))),
        "green.tres": '[gd_resource type="StandardMaterial3D" format=3]\n'
                      '[ext_resource type="Texture2D" path="green.png" id="1"]\n'
                      '[resource]\nshading_mode = 0\nalbedo_texture = ExtResource("1")\n',
        "corner.gltf": json.dumps({
            "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0, "translation": [5, 50, 5]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"byteLength": 36,
                         "uri": "data:application/octet-stream;base64," + base64.b64encode(corners).decode()}]})})
    [picture] = frames("green.tres", "a.png", "--mesh", "corner.gltf", "--background", "blue")
    assert_pixels(picture[(20, 10), (11, 22)], [(0, 1, 0), (0, 0, 1)], 0.02)


def test_a_sheet_of_a_sprite_and_a_sphere(frames, tmp_path):
    write_files(tmp_path, {"Wipe.shader": (ROOT / "examples/unity/Assets/Sprites/Wipe.shader").read_text()})
    [sheet] = frames(".", "a.png", "--set", "_Tint=red", "--background", "black")
    sphere, sprite = sheet[6:38, 6:38], sheet[6:38, 44:76]
    assert sphere[16, 16, 0] > 0.2 and sphere[..., 1:].max() < 0.02 and sphere[0, 0].max() == 0
    assert sprite[16, 16].min() > 0.6 and sprite[0, 0].max() == 0


def test_the_live_window_follows_the_source(godot, tmp_path):
    source = write_files(tmp_path, {"Test.shader": SHADER}) / "Test.shader"
    command = [find_program(), "preview", source, "--renderer", COMPATIBILITY]
    with subprocess.Popen(command, env=godot.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True) as process:
        lines = queue.Queue()
        reader = threading.Thread(target=lambda: [lines.put(line) for line in process.stdout], daemon=True)
        reader.start()
        try:
            assert "Showing Test.shader, with _Tint, _Image" in lines.get(timeout=300)
            source.write_text(SHADER.replace("_Tint", "_Shade"))
            assert "with _Shade, _Image" in lines.get(timeout=300)
            source.write_text(SHADER.replace("stripes)", "strips)"))
            assert "Test.shader:10" in lines.get(timeout=300)
        finally:
            process.terminate()
            reader.join(timeout=30)


@pytest.mark.parametrize("arguments, complaint", [
    (("-o", "a.jpg"), "-o takes a .png"),
    (("-o", "a.png", "--tween", "_Tint=0:1"), "needs -o with a .gif"),
    (("-o", "a.png", "--set", "_Tint"), "--set takes NAME=VALUE"),
    (("-o", "a.png", "--mesh", "teapot"), "--mesh takes"),
    (("-o", "a.png", "--set", "_Tnit=1"), "there is no parameter _Tnit. There are: _Tint"),
    (("-o", "a.png", "--set", "_Tint=1,2"), "_Tint takes a colour"),
])
def test_wrong_calls(preview, tmp_path, arguments, complaint):
    process = preview("Test.shader", *arguments)
    assert (process.returncode, complaint in process.stderr) == (2, True), process.stderr
    assert not list(tmp_path.glob("a.*"))


def test_show_lists_what_there_is(preview):
    process = preview("Test.shader", "-o", "a.png", "--show", "strips")
    assert process.returncode == 1 and "stripes" in process.stderr


def test_a_refused_shader_gives_no_picture(preview, tmp_path):
    write_files(tmp_path, {"bad.gdshader": "shader_type spatial;\nvoid fragment() { ALBEDO = 1; }"})
    process = preview("bad.gdshader", "-o", "a.png")
    assert process.returncode == 1 and "bad.gdshader:2" in process.stderr
    assert not (tmp_path / "a.png").exists()
