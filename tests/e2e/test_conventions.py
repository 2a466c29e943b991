"""Values that cross between the engines: axes, V, clip space, depth, colour and sampler states."""
import numpy as np
import pytest

from harness import (FORWARD_PLUS, QUAD, Camera, Canvas, Color, Mesh, Model, Node, Scene, Texture, assert_pixels,
                     flat, look_at, place, rgb, to_linear, to_srgb, unity_uv)
from shaders import cases, program, shader, unlit

U, V = unity_uv()
X, Y = 1 - 2 * U, 2 * V - 1  # on the quad, in Unity's object space
GRID = np.stack([*np.meshgrid(np.arange(4) / 4, np.arange(4)[::-1] / 4), np.zeros((4, 4))], -1)  # a cell's corner

SPACES = {
    "uv": ("return float3(i.uv, 0);", rgb(U, V, 0)),
    "world position": ("return i.world * 0.25 + 0.5;", rgb(X * 0.25 + 0.5, Y * 0.25 + 0.5, 0.5)),
    "screen position": ("return float3(i.screen.xy / i.screen.w, i.screen.w / 2);", rgb(U, V, 0.5)),
    "pixels count from the bottom left": ("return float3(i.pos.xy / _ScreenParams.xy, i.pos.w / 2);", rgb(U, V, 0.5)),
    "view space looks down -Z": ("return mul(UNITY_MATRIX_V, float4(i.world, 1)).xyz * 0.25 + 0.5;",
                                 rgb(0.5 - X * 0.25, Y * 0.25 + 0.5, 0.25)),
    "the camera looks down +Z": ("return mul(unity_WorldToCamera, float4(i.world, 1)).z / 2;", 0.5),
    "near and far": ("return float3(_ProjectionParams.y * 10, _ProjectionParams.z / 200, _ProjectionParams.x);",
                     (0.5, 0.5, 1)),
    "depth runs from 1 to 0": ("return float3(i.pos.z * 10, LinearEyeDepth(i.pos.z) / 2, Linear01Depth(i.pos.z) * 50);",
                               (0.05 * 99 / 99.95 * 10, 0.5, 0.5)),
    "projection": ("return float3(UNITY_MATRIX_P[1][1] / 2, -unity_CameraProjection._m22 / 2,"
                   "mul(UNITY_MATRIX_VP, float4(i.world, 1)).z * 10);", (0.5, 100.05 / 99.95 / 2, 49.5 / 99.95)),
    "time": ("return float3(_Time.x * 10, _SinTime.w, _CosTime.z);", (0.25, np.sin(0.5), np.cos(0.25))),
}


def test_spaces(convert, render, renderer):
    project = convert({"Spaces.shader": cases([body for body, _ in SPACES.values()])})
    for number, (name, (_, expected)) in enumerate(SPACES.items()):
        assert_pixels(render(project.material(_Case=number), Scene(time=0.5), renderer), expected, case=name)


@pytest.mark.parametrize("mirror, signs", [("x", (-1, 1, 1)), ("z", (1, 1, -1)), ("none", (1, 1, 1))])
def test_mirror_applies_to_the_object_the_camera_and_normals(convert, render, mirror, signs):
    bodies = ["return unity_ObjectToWorld._m03_m13_m23 * 0.25 + 0.5;", "return _WorldSpaceCameraPos * 0.1 + 0.5;",
              "return normalize(i.normal) * 0.25 + 0.5;",
              "return mul(unity_WorldToObject, float4(_WorldSpaceCameraPos, 1)).xyz * 0.1 + 0.5;"]
    project = convert({"Mirror.shader": cases(bodies)}, "--mirror", mirror)
    model, eye = place((0.4, 0.2, 0.6), (0, 30, 0), (2, 2, 1)), np.array([1.0, 0.5, 2.0])
    scene = Scene(transform=model, camera=Camera(look_at(eye, model[:3, 3])))
    values = [model[:3, 3] * 0.25, eye * 0.1, model[:3, 2] * 0.25, (np.linalg.inv(model) @ [*eye, 1])[:3] * 0.1]
    for number, value in enumerate(values):
        assert_pixels(render(project.material(_Case=number), scene)[16, 16], value * signs + 0.5)


def test_vertex_moves_along_unitys_axes(convert, render):
    project = convert({"Moved.shader": unlit("return 1;", vertex="v.vertex.xy += 1;")})
    assert "POSITION" not in project.code()
    assert_pixels(render(project.material()), rgb(*[(U < 0.5) & (V > 0.5)] * 3))


def test_clip_space_has_y_up_and_far_at_zero(convert, render, renderer):
    source = unlit("return 1;").replace("o.uv =", "o.pos.y += o.pos.w; o.pos.z = 1e-5 * o.pos.w; o.uv =")
    behind = Model(flat((0, 1, 0)), QUAD, place((11, 0, -10), scale=11))
    pixels = render(convert({"Far.shader": source}).material(), Scene(objects=[behind]), renderer)
    assert_pixels(pixels[(8, 24, 8), (8, 8, 24)], [(1, 1, 1), (0, 0, 0), (0, 1, 0)])


def test_further_uv_sets_and_many_varyings(convert, render):
    fields = "".join(f"float f{n} : TEXCOORD{n + 3}; " for n in range(20))
    source = shader(f"""Pass {{ CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        struct v2f {{ float4 pos : SV_POSITION; float3x3 m : TEXCOORD0; {fields} }};
        v2f vert(float4 p : POSITION, float2 third : TEXCOORD2, float2 fourth : TEXCOORD3) {{
            v2f o; o.pos = UnityObjectToClipPos(p); o.m = float3x3(third, 0, fourth, 0, 0, 0, 0);
            {"".join(f"o.f{n} = third.x * {n + 1}; " for n in range(20))} return o;
        }}
        float4 frag(v2f i) : SV_Target {{
            return float4(i.m[0].y, i.m[1].x, ({" + ".join(f"i.f{n}" for n in range(20))}) / 42, 1);
        }}
        ENDCG }}""")
    mesh = Mesh.quad(uvs=[[(0, 0)] * 4, [(0, 0)] * 4, [(0.1, 0.2)] * 4, [(0.3, 0.4)] * 4])
    assert_pixels(render(convert({"Sets.shader": source}).material(), Scene(mesh=mesh), FORWARD_PLUS), (0.8, 0.3, 0.5))


def test_colors_are_the_same_on_every_renderer(convert, render, renderer):
    properties = ('_Plain ("", Color) = (0.5, 0.25, 0.75, 1) [HDR] _Bright ("", Color) = (0.5, 2, 0.25, 1)'
                  '[Gamma] _Level ("", Float) = 0.5 _Vector ("", Vector) = (0.5, 0.25, 0.75, 0) _Tex ("", 2D) = "" {}')
    bodies = ["return _Plain;", "return _Bright;", "return _Level;", "return _Vector;", "return tex2D(_Tex, i.uv) / 2;"]
    source = cases(bodies, "float4 _Plain, _Bright, _Vector; float _Level; sampler2D _Tex;", properties)
    stored, texel = np.array([0.5, 0.25, 0.75]), np.array([200, 128, 64]) / 255
    linear = [to_linear(stored), (0.5, 2, 0.25), to_linear(0.5), stored, to_linear(texel) / 2]
    gamma = [to_linear(stored), None, to_linear(0.5), to_linear(stored), to_linear(texel / 2)]
    for space, values in ("linear", linear), ("gamma", gamma):
        material = convert({"Colors.shader": source}, "--color-space", space).material(
            _Tex=Texture(np.full((1, 1, 3), texel * 255).round().astype(np.uint8)))
        for number, value in enumerate(values):
            if value is not None:
                assert_pixels(render(material.set(_Case=number), Scene(), renderer), value, 0.01)


def test_sampler_states_and_tiling(convert, render):
    def cell(u, v):
        return rgb(np.floor(u * 4) / 4, np.floor(v * 4) / 4, 0)

    wide_u, wide_v = U * 3 - 1, V * 3 - 1
    reads = {
        "_Tex.Sample(point_repeat, i.uv * _Tex_ST.xy + _Tex_ST.zw)": cell(U / 4 + 0.25, V / 4 + 0.5),
        "through(_Tex, point_repeat, i.uv * 3 - 1)": cell(wide_u % 1, wide_v % 1),
        "through(_Tex, point_clamp, i.uv * 3 - 1)": cell(wide_u.clip(0, 0.99), wide_v.clip(0, 0.99)),
        "_Tex.Sample(point_mirror, i.uv * 3 - 1)": cell(1 - abs(wide_u % 2 - 1), 1 - abs(wide_v % 2 - 1)),
        "_Tex.Sample(point_clampU_repeatV, i.uv * 3 - 1)": cell(wide_u.clip(0, 0.99), wide_v % 1),
        "_Tex.Sample(linear_clamp, i.uv)": rgb((U - 0.125).clip(0, 0.75), (V - 0.125).clip(0, 0.75), 0),
        "_Tex.Load(int3(i.uv * _Tex_TexelSize.zw, 0))": cell(U, V),
    }
    declarations = """Texture2D _Tex; float4 _Tex_ST, _Tex_TexelSize;
        SamplerState point_repeat, point_clamp, point_mirror, point_clampU_repeatV, linear_clamp;
        float4 through(Texture2D t, SamplerState s, float2 uv) { return t.Sample(s, uv); }"""
    source = cases([f"return {read};" for read in reads], declarations, '_Tex ("", 2D) = "linearGrey" {}')
    material = convert({"Samplers.shader": source}).material(_Tex=Texture(GRID), _Tex_ST=(0.25, 0.25, 0.25, 0.5))
    for number, expected in enumerate(reads.values()):
        assert_pixels(render(material.set(_Case=number)), expected)


def test_scene_depth_and_grab_pass(convert, render, renderer):
    body = ("return float4(LinearEyeDepth(tex2Dproj(_CameraDepthTexture, i.screen).r) / 8,"
            "tex2Dproj(_Behind, i.screen).gb * 0.5, 1);")
    source = shader('GrabPass { "_Behind" }', program(body, "sampler2D _CameraDepthTexture, _Behind;"))
    project = convert({"Glass.shader": source})
    assert project.diagnostics() == ["grab-pass"]
    walls = [Model(flat((0, 0.8, 0.4)), QUAD, place((0, 3, -1), scale=3)),
             Model(flat((0, 0.2, 1)), QUAD, place((0, 0, -3), scale=9))]
    pixels = render(project.material(), Scene(objects=walls), renderer)
    assert_pixels(pixels[(8, 24), (16, 16)], [(0.25, 0.4, 0.2), (0.5, 0.1, 0.5)], 0.01)


def test_scene_normals(convert, render, renderer):
    body = """float depth; float3 normal;
        DecodeDepthNormal(tex2Dproj(_CameraDepthNormalsTexture, i.screen), depth, normal);
        return float4(normal.xy * 0.5 + 0.5, depth * 25, 1);"""
    project = convert({"Normals.shader": unlit(body, "sampler2D _CameraDepthNormalsTexture;")})
    wall = Model(flat(0), QUAD, look_at((0, 0, -1), (-0.48, -0.6, -1.64)))
    assert_pixels(render(project.material(), Scene(size=33, objects=[wall]), renderer)[16, 16], (0.74, 0.8, 0.5), 0.02)


def test_a_sprite_is_tinted_once_and_moves_in_units(convert, render, renderer):
    source = unlit("return tex2D(_MainTex, i.uv) * i.color * float4(1, 1, i.uv.y, 1);", "sampler2D _MainTex;",
                   '[PerRendererData] _MainTex ("", 2D) = "white" {}', '"CanUseSpriteAtlas" = "True"',
                   state="Blend SrcAlpha OneMinusSrcAlpha", vertex="v.vertex.y += 0.08;")
    project = convert({"Sprite.shader": source})
    assert project.code().count("shader_type canvas_item;") == 1
    scene = Canvas(texture=Texture(np.full((32, 32, 3), 200, np.uint8)), modulate=Color(0.5, 1, 1))
    texel = to_linear(200 / 255)
    expected = rgb(texel * to_linear(0.5), texel, texel * (V - 0.25)) * (V > 0.25)[..., None]
    assert_pixels(to_srgb(render(project.material(), scene, renderer)), to_srgb(expected), 0.01)


def test_a_sprite_whose_colour_passes_through_is_not_decoded(convert, render):
    def sprite(change):
        return unlit(f"float4 c = tex2D(_MainTex, i.uv); c.a *= i.uv.y > 0.5; {change} return c;",
                     "sampler2D _MainTex;", '[PerRendererData] _MainTex ("", 2D) = "white" {}',
                     '"CanUseSpriteAtlas" = "True"', state="Blend SrcAlpha OneMinusSrcAlpha")

    project = convert({"Cut.shader": sprite(""), "Dimmed.shader": sprite("c.rgb *= 0.5;")})
    assert "srgb" not in project.code("Cut.shader")
    scene = Canvas(texture=Texture(np.full((32, 32, 3), 200, np.uint8)))
    for source, scale in (("Cut.shader", 1), ("Dimmed.shader", 0.5)):
        expected = to_linear(200 / 255) * scale * (V > 0.5)[..., None]
        assert_pixels(to_srgb(render(project.material(source), scene)), to_srgb(expected), 0.01)


def test_a_ui_shader_may_turn_its_normal_into_the_world(convert, render):
    source = unlit("return float4(UnityObjectToWorldNormal(float3(0, 0.6, -0.8)) * 0.5 + 0.5, 1);",
                   state="ZTest [unity_GUIZTestMode]")
    project = convert({"Text.shader": source})
    assert "shader_type canvas_item;" in project.code() and "mat3(mat4(" not in project.code()
    assert_pixels(render(project.material(), Canvas()), (0.5, 0.8, 0.1), 0.01)


def test_white_needs_no_conversion_in_a_gamma_project(convert, render):
    project = convert({"White.shader": unlit("return 1;")}, "--color-space", "gamma")
    assert "srgb" not in project.code()
    assert_pixels(render(project.material(), Scene()), 1)


def test_an_image_effect_reads_the_screen(convert, render):
    source = unlit("return 1 - tex2D(_MainTex, i.uv + float2(0, 8 * _MainTex_TexelSize.y));",
                   "sampler2D _MainTex; float4 _MainTex_TexelSize;", '_MainTex ("", 2D) = "white" {}',
                   state="Cull Off ZWrite Off ZTest Always").replace("o.normal =", "//").replace("o.world =", "//")
    project = convert({"Effect.shader": source.replace('"Test"', '"Hidden/Test"')})
    assert "shader_type canvas_item;" in project.code()
    top = Node("ColorRect", size=(64, 8), color=Color(1, 0.5, 0))
    pixels = render(project.material(), Canvas(size=64, objects=[top]))  # Compatibility copies no smaller screen
    assert_pixels(pixels[(12, 20), (16, 16)], [(0, 1 - to_linear(0.5), 1), (1, 1, 1)], 0.01)


def test_an_image_effect_that_needs_depth_is_a_3d_quad_and_says_what_it_misses(convert, render, renderer):
    body = "return float4(tex2D(_MainTex, i.uv).rg, LinearEyeDepth(tex2D(_CameraDepthTexture, i.uv).r) / 8, 1);"
    source = unlit(body, "sampler2D _MainTex, _CameraDepthTexture;", '_MainTex ("", 2D) = "white" {}',
                   state="Cull Off ZWrite Off ZTest Always").replace("o.normal =", "//").replace("o.world =", "//")
    project = convert({"Haze.shader": source})
    assert project.diagnostics() == ["effect-before-transparent"]
    walls = [Model(flat((0.8, 0.4, 0)), QUAD, place((0, 3, -1), scale=3)),
             Model(flat((0.2, 1, 0)), QUAD, place((0, 0, -3), scale=9))]
    pixels = render(project.material(), Scene(size=64, objects=walls), renderer)
    assert_pixels(pixels[(16, 48), (32, 32)], [(0.8, 0.4, 0.25), (0.2, 1, 0.5)], 0.01)


def test_tessellation_keeps_its_displacement_and_a_geometry_stage_fails(convert, render):
    tessellated = shader("""Pass { CGPROGRAM
        #pragma vertex vert
        #pragma hull hull
        #pragma domain domain
        #pragma fragment frag
        struct Point { float4 position : POSITION; };
        struct Factors { float edge[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
        Point vert(Point p) { return p; }
        [domain("tri")] float4 domain(Factors f, OutputPatch<Point, 3> p, float3 w : SV_DomainLocation) : SV_POSITION {
            float4 between = p[0].position * w.x + p[1].position * w.y + p[2].position * w.z;
            return UnityObjectToClipPos(between + float4(0, 1, 0, 0));
        }
        float4 frag() : SV_Target { return 1; }
        ENDCG }""")
    project = convert({"Tessellated.shader": tessellated, "Wire.shader": unlit("return 1;", "#pragma geometry wire")})
    assert [project.diagnostics(name) for name in ("Tessellated.shader", "Wire.shader")] == [["tessellation"],
                                                                                             ["geometry-stage"]]
    assert_pixels(render(project.material("Tessellated.shader")), (V > 0.5)[..., None])


def test_a_skybox_sees_unitys_directions(convert, render, renderer):
    source = unlit("return float4(normalize(i.world) * 0.5 + 0.5, 1);",
                   tags='"Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox"',
                   state="Cull Off ZWrite Off")
    project = convert({"Sky.shader": source})
    assert project.asset()["status"] == "exact"
    direction = rgb(X, Y, -1) / np.sqrt(X * X + Y * Y + 1)[..., None]
    assert_pixels(render(project.material(), Scene(mesh=None), renderer), direction * 0.5 + 0.5, 0.01)


def test_what_a_skybox_discards_is_black(convert, render):
    source = unlit("clip(i.world.y); if (i.world.x > 0) discard; return 0.5;", tags='"PreviewType" = "Skybox"',
                   state="ZWrite Off")
    project = convert({"Sky.shader": source})
    assert set(project.diagnostics()) == {"sky-discard"}
    assert_pixels(render(project.material(), Scene(mesh=None)), 0.5 * ((Y > 0) & (X < 0))[..., None])


def test_globals_and_instanced_properties(convert, render):
    declarations = """float4 _Wind; float4x4 _Turn, _Turns[2];
        UNITY_INSTANCING_BUFFER_START(Props)
        UNITY_DEFINE_INSTANCED_PROP(float, _Heat)
        UNITY_INSTANCING_BUFFER_END(Props)"""
    body = "return float4(_Wind.y, mul(_Turn + _Turns[1], float4(1, 0, 0, 0)).y,\
        UNITY_ACCESS_INSTANCED_PROP(Props, _Heat), 1);"
    material = convert({"Set.shader": unlit(body, declarations)}).material()
    turn = np.eye(4)
    turn[1, 0] = 0.5
    assert_pixels(render(material), (0, 0, 0))
    scene = Scene(globals={"_Wind": (0, 0.75, 0, 0), "_Turn": turn}, instance={"_Heat": 1.0})
    assert_pixels(render(material.set(_Turns=[turn, turn / 2]), scene), (0.75, 0.75, 1))


def test_a_graphs_normal_has_unit_length_between_vertices(convert, render):
    source = shader("Pass { HLSLPROGRAM\nvoid sf_fragment() { sf_output(length(sf_normal_ws) / 2); }\nENDHLSL }")
    mesh = Mesh.quad(normals=[(-0.8, 0, 0.6), (0.8, 0, 0.6), (0.8, 0, 0.6), (-0.8, 0, 0.6)])
    assert_pixels(render(convert({"Normal.shader": source}).material(), Scene(mesh=mesh)), 0.5)
