"""Unity's library functions, drawn by Godot and compared with formulas from their definitions in the literature."""
import colorsys

import numpy as np
import pytest
from harness import (FORWARD_PLUS, Camera, Canvas, Color, Model, Omni, Scene, Sun, Texture, assert_pixels, flat, place,
                     rgb, to_linear, to_srgb, unity_uv)

ROWS = 8  # of pixels, for each case
BUILT_IN = '#include "UnityPBSLighting.cginc"'
URP = '#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"'


def unit(v):
    return v / np.linalg.norm(v, axis=-1, keepdims=True)


def dot(a, b):
    return np.sum(np.multiply(a, b), axis=-1)


# What each case may read, under the same names in HLSL and here.
INPUTS = """
    float3 c = float3(u, v, 0.4);
    float3 n = normalize(float3(u - 0.5, v - 0.5, 0.6));
    float3 l = normalize(float3(0.3, 0.2, 1.0));
    float3 e = normalize(float3(-0.4, 0.1, 1.0));
"""
u, v = unity_uv((32, ROWS))
c = rgb(u, v, 0.4)
n = unit(rgb(u - 0.5, v - 0.5, 0.6))
light, eye = unit(np.array([0.3, 0.2, 1.0])), unit(np.array([-0.4, 0.1, 1.0]))
halfway = unit(light + eye)
nl, nv, nh, lh = dot(n, light), dot(n, eye), dot(n, halfway), dot(light, halfway)


def ggx(alpha):
    """Walter and others, 2007, in its tangent form."""
    return alpha ** 2 / (np.pi * nh ** 4 * (alpha ** 2 + (1 - nh ** 2) / nh ** 2) ** 2)


def schlick(f0, f90, cosine):
    return f0 + (f90 - f0) * (1 - cosine) ** 5


def standard(albedo, smoothness):
    """Burley's diffuse and a GGX highlight with Karis's joint visibility, times pi."""
    alpha, f90 = (1 - smoothness) ** 2, 0.5 + 2 * (1 - smoothness) * lh ** 2
    visibility = 0.5 / (nl * (nv * (1 - alpha) + alpha) + nv * (nl * (1 - alpha) + alpha))
    diffuse = 0.96 * albedo * schlick(1, f90, nl) * schlick(1, f90, nv)
    return (diffuse + np.pi * ggx(alpha) * visibility * schlick(0.04, 1, lh)) * nl


def universal(albedo, smoothness):
    """Renaldas Zioma's "Optimizing PBR", 2015."""
    alpha = (1 - smoothness) ** 2
    return (0.96 * albedo + 0.04 * np.pi * ggx(alpha) / (4 * lh ** 2 * (alpha + 0.5))) * nl


def each_color(function):
    return np.apply_along_axis(lambda color: function(*color), -1, c)


def hemisphere(xy):
    return np.dstack([xy, np.sqrt(1 - dot(xy, xy))])


slope = (c[..., :2] - 0.5) * 1.2
TEXEL = "float4(c.xy * 0.6 + 0.2, 0, 1)"
SKEWED = "float3x3(2, 0, 0, 1, 1, 0, 0, 0, 1)"

BUILT_IN_CASES = {
    "GammaToLinearSpace(c)": to_linear(c),
    "LinearToGammaSpace(c)": to_srgb(c),
    "GammaToLinearSpaceExact(u * 1.2) / 2": np.where(u * 1.2 < 1, to_linear(u * 1.2), (u * 1.2) ** 2.2) / 2,
    "Luminance(c)": dot(c, to_linear([0.22, 0.707, 0.071])),
    "DecodeFloatRGBA(EncodeFloatRGBA(u * v))": u * v,
    "float3(EncodeFloatRG(u * 0.9), 0)": rgb(np.floor(u * 0.9 * 255) / 255, u * 0.9 * 255 % 1, 0),
    "DecodeViewNormalStereo(EncodeDepthNormal(0.3, n)) * 0.5 + 0.5": n * 0.5 + 0.5,
    f"UnpackScaleNormal({TEXEL}, 0.5) * 0.5 + 0.5": hemisphere(slope * 0.5) * 0.5 + 0.5,
    "float3(ParallaxOffset(u, 0.8, e), 0) + 0.5":
        rgb(*((u - 0.5) * 0.8 * x / (eye[2] + 0.42) for x in eye[:2]), 0) + 0.5,
    "UnityGet2DClipping(c.xy, float4(0.25, 0.5, 0.75, 2))": (abs(u - 0.5) < 0.25) * (v > 0.5),
    "GGXTerm(dot(n, normalize(l + e)), 0.6)": ggx(0.6),
    "FresnelTerm(0.2, u)": schlick(0.2, 1, u),
    "lit_by_standard(n, l, e)": standard(0.5, 0.4),
    "Shade4PointLights(0, 0, 2, float3(1, 0, 0), 0, 0, 0, 0.25, 0, n)": rgb(n[..., 2] / (1 + 4 * 0.25), 0, 0),
    "BoxProjectedCubemapDirection(n, 0, float4(0, 0, 0, 1), -1, 1) * 0.5 + 0.5":
        n / abs(n).max(-1, keepdims=True) * 0.5 + 0.5,
    "mul(unity_MatrixMV, float4(c, 0)).xyz - mul(UNITY_MATRIX_MV, float4(c, 0)).xyz + c": c,
    "c * _RenderViewportScaleFactor": c,
    "counted(u)": 0.1 + 0.6 * u,
    "corner(table) * v": 0.75 * v,
    "renamed(u) + overwritten()": 0.5 * u + 0.25,
    "ShadeSH9(float4(n, 1)) + UNITY_LIGHTMODEL_AMBIENT.rgb + dot(unity_SHAg, float4(n, 1))": rgb(0.4, 0.6, 0.8 + 0 * u),
}
BUILT_IN_HELPERS = """
float _RenderViewportScaleFactor;
struct Start { float total; };
class Counter : Start {
    static float thrice(float x) { return 3 * x; }
    void add(float x) { total += thrice(x); }
    float add_twice(float x) { add(x); add(x); return total; }
};
float counted(float x) { Counter counter; counter.total = 0.1; counter.add_twice(x / 10); return counter.total; }
static const float table[2][3] = {{0, 0, 0.25}, {0.5, 0.75, 1}};
float corner(float cells[2][3]) { return cells[1][1]; }
struct Old { float a; float2 b; };
struct New { float x; float2 y; };
float renamed(float x) { Old old = {x, 0, 0.5}; New same = old; return same.x * same.y.y; }
#define PRESENT
#define HAS_IT defined(PRESENT)
#if HAS_IT
float overwritten() { unity_LODFade.x /= 4; return unity_LODFade.x; }
#endif
float3 lit_by_standard(float3 n, float3 l, float3 e) {
    SurfaceOutputStandard s = (SurfaceOutputStandard)0;
    s.Albedo = 0.5; s.Smoothness = 0.4; s.Normal = n;
    UnityGI gi; ResetUnityGI(gi);
    gi.light.color = 1; gi.light.dir = l;
    return LightingStandard(s, e, gi).rgb;
}"""

URP_CASES = {
    "SRGBToLinear(c)": to_linear(c),
    "FastLinearToSRGB(c)": to_srgb(c),
    "Luminance(c)": dot(c, [0.2126, 0.7152, 0.0722]),
    "RgbToHsv(c)": each_color(colorsys.rgb_to_hsv),
    "HsvToRgb(c)": each_color(colorsys.hsv_to_rgb),
    "YCoCgToRGB(RGBToYCoCg(c))": c,
    "UnpackNormalOctQuadEncode(PackNormalOctQuadEncode(-n)) * 0.5 + 0.5": 0.5 - n * 0.5,
    "UnpackNormalOctRectEncode(PackNormalOctRectEncode(-n)) * 0.5 + 0.5": 0.5 - n * 0.5,
    "float3(PackNormalOctRectEncode(float3(1, 2, 1)), u)": rgb(0.625, 0.75, u),
    "float3(Unpack888ToFloat2(PackFloat2To888(c.xy)), 0.4)": c,
    "UnpackFromR8G8B8A8(0xFF336699u).rgb": rgb(0.6, 0.4, 0.2 + 0 * u),
    f"UnpackNormalScale({TEXEL}, 0.5) * 0.5 + 0.5": hemisphere(slope) * (0.25, 0.25, 0.5) + 0.5,
    "BlendNormalRNM(n, float3(0, 0, 1)) * 0.5 + 0.5": n * 0.5 + 0.5,
    f"TransformWorldToTangent(TransformTangentToWorld(n, {SKEWED}), {SKEWED}) * 0.5 + 0.5": n * 0.5 + 0.5,
    "Smootherstep(0, 1, u)": 6 * u ** 5 - 15 * u ** 4 + 10 * u ** 3,
    "SafeNormalize(c - c) + Remap(0, 2, 0.5, 1, u)": 0.5 + u / 4,
    "D_GGX(dot(n, normalize(l + e)), 0.6)": ggx(0.6),
    "LightingSpecular(1, l, n, e, 0.8, 20)": 0.8 * nh ** 20,
    "lit_by_urp(n, l, e)": universal(0.5, 0.4),
    "c * world_position_is_passed()": c,
    "SampleSH(n)": rgb(0.1, 0.2, 0.3 + 0 * u),
}
URP_HELPERS = """
#ifdef REQUIRES_WORLD_SPACE_POS_INTERPOLATOR
float world_position_is_passed() { return 1; }
#endif
float3 lit_by_urp(float3 n, float3 l, float3 e) {
    BRDFData brdf; float alpha = 1;
    InitializeBRDFData(0.5, 0, 0, 0.4, alpha, brdf);
    return LightingPhysicallyBased(brdf, 1, l, 1, n, e);
}"""


def shader(include, fragment, helpers="", commands="", outputs="", vertex="", properties=""):
    """`fragment` reads `i.uv`, `i.world` and the members in `outputs`, which `vertex` fills."""
    start, end = ("CGPROGRAM", "ENDCG") if ".cginc" in include else ("HLSLPROGRAM", "ENDHLSL")
    return f"""Shader "Test" {{ Properties {{ {properties} }} SubShader {{ {commands} Pass {{ {start}
#pragma vertex vert
#pragma fragment frag
#pragma multi_compile_fog
{include}
{helpers}
struct In {{ float4 vertex : POSITION; float3 normal : NORMAL; float2 uv : TEXCOORD0; UNITY_VERTEX_INPUT_INSTANCE_ID }};
struct Out {{ float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float3 world : TEXCOORD1; {outputs} }};
Out vert(In v) {{
    Out o; UNITY_SETUP_INSTANCE_ID(v);
    o.world = mul(unity_ObjectToWorld, v.vertex).xyz; o.pos = mul(UNITY_MATRIX_VP, float4(o.world, 1)); o.uv = v.uv;
    {vertex}
    return o;
}}
float4 frag(Out i) : SV_Target {{ {fragment} }}
{end} }} }} }}"""


def banded(cases):
    """Each case fills a band of the picture, from the top down."""
    choices = "".join(f"if (band == {band}) color = {code};\n" for band, code in enumerate(cases))
    return f"""int band = (1 - i.uv.y) * {len(cases)}; float u = i.uv.x, v = frac(i.uv.y * {len(cases)});
        {INPUTS} float3 color = 0; {choices} return float4(color, 1);"""


@pytest.fixture(scope="module")
def project(convert):
    return convert({
        "BuiltIn.shader": shader(BUILT_IN, banded(BUILT_IN_CASES), BUILT_IN_HELPERS),
        "Urp.shader": shader(URP, banded(URP_CASES), URP_HELPERS),
        "BuiltInFog.shader": shader(BUILT_IN, "float4 c = 1; UNITY_APPLY_FOG(i.fogCoord, c); return c;",
                                    outputs="UNITY_FOG_COORDS(2)", vertex="UNITY_TRANSFER_FOG(o, o.pos);"),
        "UrpFog.shader": shader(URP, "return float4(MixFog(1, i.fog), 1);", outputs="float fog : TEXCOORD2;",
                                vertex="o.fog = ComputeFogFactor(o.pos.z);"),
        "NoFog.shader": shader(BUILT_IN, "return 1;"),
        "BuiltInDepth.shader": shader(
            BUILT_IN, """float depth = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE_PROJ(_CameraDepthTexture, i.screen));
                         return float4(i.screen.xy / i.screen.w, (depth - i.screen.z) / 4, 1);""",
            "UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);", "ZWrite Off", "float4 screen : TEXCOORD2;",
            "o.screen = ComputeScreenPos(o.pos); COMPUTE_EYEDEPTH(o.screen.z);"),
        "UrpDepth.shader": shader(
            URP, """float2 uv = GetNormalizedScreenSpaceUV(i.pos);
                    float3 behind = ComputeWorldSpacePosition(uv, SampleSceneDepth(uv), UNITY_MATRIX_I_VP);
                    return float4(uv, (i.world.z - behind.z) / 4, 1);""", commands="ZWrite Off"),
        "UrpLights.shader": shader(
            URP, """Light sun = GetMainLight(TransformWorldToShadowCoord(i.world));
                    float3 color = LightingLambert(sun.color, sun.direction, float3(0, 0, 1));
                    LIGHT_LOOP_BEGIN(GetAdditionalLightsCount())
                        Light lamp = GetAdditionalLight(lightIndex, i.world);
                        color += lamp.color * lamp.distanceAttenuation;
                    LIGHT_LOOP_END
                    return float4(color, 1);""", commands='Tags { "LightMode" = "UniversalForward" }'),
        "Probe.shader": shader(
            BUILT_IN,
            "return float4(DecodeHDR(UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, i.world), unity_SpecCube0_HDR), 1);"),
        "DepthNormals.shader": shader(
            BUILT_IN, """float depth; float3 normal;
                         DecodeDepthNormal(read(_CameraDepthNormalsTexture, i.uv), depth, normal);
                         return float4(normal.xy * 0.5 + 0.5, depth, 1);""",
            "sampler2D _CameraDepthNormalsTexture; float4 read(sampler2D t, float2 uv) { return tex2D(t, uv); }",
            "ZWrite Off"),
        "Ui.shader": shader(
            '#include "UnityUI.cginc"',
            "return (tex2D(_MainTex, i.uv) + _TextureSampleAdd) * UnityGet2DClipping(i.world.xy, _ClipRect);",
            "sampler2D _MainTex; float4 _ClipRect; fixed4 _TextureSampleAdd;", "ZTest [unity_GUIZTestMode]",
            properties='[PerRendererData] _MainTex ("", 2D) = "white" {}'),
        "Sprite.shader": """Shader "Sprite" {
            Properties { [PerRendererData] _MainTex ("", 2D) = "white" {} _Color ("", Color) = (1, 1, 1, 1) }
            SubShader { Blend One OneMinusSrcAlpha Pass { CGPROGRAM
                #pragma vertex SpriteVert
                #pragma fragment SpriteFrag
                #include "UnitySprites.cginc"
            ENDCG } } }""",
    }, "--color-space", "linear")


@pytest.fixture(scope="module")
def bands(project, render):
    pictures = {}
    for name, cases in ("BuiltIn", BUILT_IN_CASES), ("Urp", URP_CASES):
        assert project.asset(f"{name}.shader")["status"] == "exact"
        # The lighting script reads the ambient light of the sun's world, and the harness keeps another sun elsewhere.
        scene = Scene(size=(32, ROWS * len(cases)), ambient=(0.1, 0.2, 0.3), lights=[Sun()],
                      transform=place(scale=(32 / (ROWS * len(cases)), 1, 1)))
        picture = render(project.material(f"{name}.shader"), scene)
        pictures[name] = dict(zip(cases, np.split(picture, len(cases))))
    return pictures


def as_picture(expected):
    return expected if expected.ndim == 3 else expected[..., None]


@pytest.mark.parametrize("code", BUILT_IN_CASES)
def test_built_in_function(bands, code):
    assert_pixels(bands["BuiltIn"][code], as_picture(BUILT_IN_CASES[code]))


@pytest.mark.parametrize("code", URP_CASES)
def test_urp_function(bands, code):
    assert_pixels(bands["Urp"][code], as_picture(URP_CASES[code]))


@pytest.mark.parametrize("name, has_fog", [("BuiltInFog", True), ("UrpFog", True), ("NoFog", False)])
def test_only_shaders_that_apply_fog_get_it(project, render, name, has_fog):
    picture = render(project.material(f"{name}.shader"), Scene(fog=((0, 0, 1), 50.0)))
    assert_pixels(picture, (0, 0, 1) if has_fog else (1, 1, 1))


@pytest.mark.parametrize("name", ["BuiltInDepth", "UrpDepth"])
def test_distance_to_the_scene_behind(project, render, name):
    wall = Model(flat(0.5), matrix=place((0, 0, -2), scale=4))
    picture = render(project.material(f"{name}.shader"), Scene(objects=[wall], camera=Camera(near=0.5, far=20)))
    assert_pixels(picture, rgb(*unity_uv(), 2 / 4))


def test_urp_light_loop_adds_each_lamp_once(project, render):
    lamps = [Omni((0, 0, 1), range=100, color=color, omni_attenuation=0.0) for color in [(0, 0.25, 0), (0, 0.25, 0.25)]]
    picture = render(project.material("UrpLights.shader"), Scene(lights=[Sun((0.6, 0, 0.8), (0.5, 0, 0)), *lamps]))
    assert_pixels(picture, (0.4, 0.5, 0.25))


def test_a_shadow_looked_up_at_another_point_is_named(convert):
    helpers = "float shadow(float3 p) { return MainLightRealtimeShadow(TransformWorldToShadowCoord(p)); }"
    bodies = {
        "Here": "float3 p = i.world.xyz; return shadow(p) * 0.5 + 0.25;",
        "Shifted": "InputData d; d.positionWS = i.world + float3(0, 1, 0); return shadow(d.positionWS);",
        "Marched": "float3 p = i.world; float s = 0; for (; p.z < 8; p.z++) { s += shadow(p); } return s;",
        "Lamp": "return GetAdditionalLight(0, i.world * 2).distanceAttenuation;",
        "ByHand": "return MainLightRealtimeShadow(mul(_MainLightWorldToShadow[(int)i.uv.x], float4(i.world, 1)));",
        "Compared": "return SAMPLE_TEXTURE2D_SHADOW(_MainLightShadowmapTexture, sampler_LinearClampCompare, i.world);",
    }
    project = convert({f"{name}.shader": shader(URP, body, helpers, vertex="o.world.y += 1;")
                       for name, body in bodies.items()})
    for name in bodies:
        assert project.diagnostics(f"{name}.shader") == ([] if name == "Here" else ["light-elsewhere"]), name


def test_reflection_probe_shows_the_environment(project, render):
    assert project.asset("Probe.shader")["status"] == "approximate"
    scene = Scene(ambient=(0.1, 0.2, 0.3))
    assert_pixels(render(project.material("Probe.shader"), scene), (0.1, 0.2, 0.3))


def test_depth_and_normals_texture_describes_the_scene_behind(project, render):
    wall = Model(flat(0.5), matrix=place((0, 0, -3), degrees=(-30, 0, 0), scale=20))
    scene = Scene(objects=[wall], camera=Camera(near=0.5, far=20))
    picture = render(project.material("DepthNormals.shader"), scene, FORWARD_PLUS)
    _, height = unity_uv()
    distance = 4 / (1 - np.tan(np.radians(30)) * (2 * height - 1))
    assert_pixels(picture[2:-2, 2:-2], rgb(0.5, 0.5 + np.sin(np.radians(30)) / 2, distance / 20)[2:-2, 2:-2])


def test_ui_rectangle_clips_nothing_by_default(project, render):
    texel = np.array([[[200, 100, 50]]], np.uint8)
    assert_pixels(render(project.material("Ui.shader"), Canvas(texture=Texture(texel))), to_linear(texel / 255))


def test_stock_sprite_program_tints_once(project, render):
    scene = Canvas(texture=Texture(np.full((1, 1, 3), 255, np.uint8)), modulate=Color(1, 0.5, 1))
    picture = render(project.material("Sprite.shader", _Color=Color(0.5, 1, 1)), scene)
    assert_pixels(picture, to_linear([0.5, 0.5, 1]))
