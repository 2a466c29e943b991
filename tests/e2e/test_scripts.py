"""What scripts can do with ports: globals, arrays, keywords, positions and the clock."""
import pytest

from harness import Scene, assert_pixels, place
from harness.assets import material, shader, shader_pass

KEYWORDS = """#pragma multi_compile _ _RED
#pragma multi_compile _ _BLUE
float _Green, _Blue;
float4 paint() {
    float4 color = float4(0, _Green, 0, 1);
#ifdef _RED
    color.r = 1;
#endif
#ifdef _BLUE
    color.b = _Blue;
#endif
    return color;
}"""
CLOCK_CHECK = """extends SceneTree
func _initialize() -> void:
    var material: ShaderMaterial = load("res://Clock.material.tres")
    var quad := MeshInstance3D.new()
    quad.mesh = QuadMesh.new()
    quad.material_override = material
    quad.position.z = -0.2
    root.add_child(quad)
    root.add_child(Camera3D.new())
    for scale: float in [1.0, 1.0, 3.0, 3.0, 0.5, 0.0, 0.0]:
        Engine.time_scale = scale
        paused = not paused
        await RenderingServer.frame_post_draw
    material.set_shader_parameter("_Impact", root.get_node("ShaderFerry").time)
    await RenderingServer.frame_post_draw
    print("clock ", root.get_node("ShaderFerry").time, " ", root.get_texture().get_image().get_pixel(8, 8).r)
    quit()
"""


@pytest.fixture(scope="module")
def project(convert):
    return convert({
        **shader("Wind.shader", color="_Wind", declarations="float4 _Wind;"),
        **shader("Points.shader", color="_Points[0] + _Points[2]", declarations="float4 _Points[3];"),
        **material("Points.mat", "Points.shader"),
        **shader("Switch.shader", '_Green ("", Float) = 0 _Blue ("", Float) = 0', "0",
                 further_passes=shader_pass("paint()", KEYWORDS, "ZTest Always")),
        **material("Switch.mat", "Switch.shader", ["_RED"], _Green=0.25, _Blue=0.5),
        **shader("Place.shader", '_Point ("", Vector) = (0, 0, 0, 0) _Uv ("", Vector) = (0, 0, 0, 0)',
                 "float4(distance(unity_ObjectToWorld._m03_m13_m23, _Point) < 0.01, distance(uv, _Uv) < 0.1,"
                 "distance(mul(_Inverse, unity_ObjectToWorld._m03_m13_m23_m33), float4(0, 0, 0, 1)) < 0.01, 1)",
                 "float3 _Point; float2 _Uv; float4x4 _Inverse;"),
        **shader("Clock.shader", '_Impact ("", Float) = 0', "abs(_Time.y - _Impact) < 0.001", "float _Impact;"),
    }, "--switch", "_RED", "--switch", "_BLUE")


def running(*lines, **scene):
    body = "".join(f"\t{line}\n" for line in lines)
    return Scene(script='func run(viewport):\n\tvar ferry = viewport.get_node("/root/ShaderFerry")\n'
                        f'\tvar subject = viewport.get_node("Subject")\n'
                        f'\tvar material = subject.material_override\n{body}',
                 **scene)


def test_a_global_is_registered_and_starts_at_zero(project, render):
    assert {"name": "_Wind", "type": "vec4", "scope": "global"} in project.asset("Wind.shader")["parameters"]
    assert_pixels(render(project.material("Wind.shader"), Scene(background=0.5)), 0)
    scene = running('ferry.set_global("_Wind", Vector4(0.25, 0.5, 0.75, 1))')
    assert_pixels(render(project.material("Wind.shader"), scene), (0.25, 0.5, 0.75))


@pytest.mark.parametrize("use", ['subject.material_override = load("res://Points.tres")', "ferry.track(material)"])
def test_a_global_array_reaches_materials_and_their_duplicates(project, render, use):
    scene = running(use,
                    "var points = PackedVector4Array([Vector4(0.5, 0, 0, 0), Vector4.ONE, Vector4(0, 0, 0.25, 0)])",
                    'ferry.set_global("_Points", points)')
    assert_pixels(render(project.material("Points.mat"), scene), (0.5, 0, 0.25))


def test_switched_keywords_change_every_pass_and_keep_set_values(project, render):
    switched = project.material("Switch.mat")
    assert project.asset("Switch.mat")["switches"] == ["_BLUE", "_RED"]
    assert_pixels(render(switched), (1, 0.25, 0))
    scene = running('ferry.set_parameter(material, "_Green", 0.75)', 'ferry.set_keyword(material, "_BLUE", true)',
                    'ferry.set_keyword(material, "_RED", not ferry.is_keyword_enabled(material, "_RED"))')
    assert_pixels(render(switched, scene), (0, 0.75, 0.5))


def test_positions_uvs_and_matrices_convert_to_what_the_shader_sees(project, render):
    scene = running('material.set_shader_parameter("_Point", ferry.to_unity(subject.position))',
                    'material.set_shader_parameter("_Uv", ferry.to_unity_uv(Vector2(0.25, 0.25)))',
                    'ferry.set_global("_Inverse", ferry.to_unity_matrix(subject.transform.inverse()))',
                    transform=place((0.125, 0.0625, 0)))
    picture = render(project.material("Place.shader"), scene)
    assert_pixels(picture[7, 10], (1, 1, 1))
    assert_pixels(picture[23, 10], (1, 0, 1))


def test_the_clock_follows_the_shaders_through_pauses_and_time_scales(project, godot, tmp_path):
    script = tmp_path / "clock.gd"
    script.write_text(CLOCK_CHECK)
    output = godot.run(project, "--resolution", "16x16", "--fixed-fps", "10", "-s", script)
    time, agrees = map(float, output.partition("clock ")[2].split()[:2])
    assert time > 0.5 and agrees > 0.9, output


def test_the_helper_is_left_out_where_nothing_calls_for_it(convert):
    plain = shader("Plain.shader")
    assert "autoload" not in convert(plain).read("project.godot")
    assert 'ShaderFerry="*res://shaderferry/helper.gd"' in convert(plain, "--helper").read("project.godot")
