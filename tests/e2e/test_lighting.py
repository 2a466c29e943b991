"""Hand-written lighting under Godot's lights, against the author's formula."""
import numpy as np
import pytest

from harness import (CUBE, FORWARD_PLUS, Camera, Model, Omni, Scene, Spot, Sun, Texture, assert_pixels, flat, look_at,
                     place, unity_uv)
from shaders import program, shader, surface, unlit

ALBEDO, AMBIENT, SUN = np.array([0.8, 0.5, 0.25]), np.array([0.1, 0.15, 0.2]), np.array([1, 0.8, 0.6])
BASE, ADD = 'Tags { "LightMode" = "ForwardBase" }', 'Tags { "LightMode" = "ForwardAdd" } Blend One One'
TOON = """
    UNITY_LIGHT_ATTENUATION(atten, i, i.world);
    float lit = ceil(saturate(dot(normalize(i.normal), normalize(UnityWorldSpaceLightDir(i.world)))) * 4) / 4;
    float3 color = tex2D(_Tex, i.uv).rgb * float3(0.8, 0.5, 0.25);
    return float4(color * (_LightColor0.rgb * lit * atten + %s), 1);"""
URP_TOON = """Pass { Tags { "LightMode" = "UniversalForward" }
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma multi_compile _ _MAIN_LIGHT_SHADOWS
#pragma multi_compile _ _ADDITIONAL_LIGHTS
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
struct Varyings { float4 clip : SV_POSITION; float3 world : TEXCOORD0; float3 normal : TEXCOORD1; };
Varyings vert(float3 p : POSITION, float3 n : NORMAL) {
    Varyings o = { TransformObjectToHClip(p), TransformObjectToWorld(p), TransformObjectToWorldNormal(n) };
    return o;
}
float3 toon(Light light, float3 normal) {
    float lit = ceil(saturate(dot(normal, light.direction)) * 4) / 4;
    return light.color * lit * light.distanceAttenuation * light.shadowAttenuation;
}
float4 frag(Varyings i) : SV_Target {
    float3 sum = toon(GetMainLight(TransformWorldToShadowCoord(i.world)), i.normal) + SampleSH(i.normal);
#ifdef _ADDITIONAL_LIGHTS
    for (uint n = 0; n < GetAdditionalLightsCount(); n++) sum += toon(GetAdditionalLight(n, i.world), i.normal);
#endif
    return float4(sum * float3(0.8, 0.5, 0.25), 1);
}
ENDHLSL }"""
SURFACE_TOON = """half4 LightingToon(SurfaceOutput s, half3 lightDir, half atten) {
    return half4(s.Albedo * _LightColor0.rgb * ceil(saturate(dot(s.Normal, lightDir)) * 4) / 4 * atten, s.Alpha);
}"""
TOONS = {
    "passes.shader": shader(program(TOON % "ShadeSH9(float4(i.normal, 1))",
                                    "#pragma multi_compile_fwdbase\nsampler2D _Tex;", BASE),
                            program(TOON % "0", "#pragma multi_compile_fwdadd\nsampler2D _Tex;", ADD),
                            properties='_Tex ("", 2D) = "white" {}'),
    "urp.shader": shader(URP_TOON),
    "surface.shader": surface("o.Albedo = float3(0.8, 0.5, 0.25);", "Toon", declarations=SURFACE_TOON),
}


def middle(render, material, renderer=FORWARD_PLUS, **scene):
    return render(material, Scene(size=33, ambient=AMBIENT, **scene), renderer)[16, 16]


@pytest.fixture(scope="module")
def toons(convert):
    return convert(TOONS)


@pytest.mark.parametrize("source", TOONS)
def test_a_toon_shader_follows_no_one_and_three_lights(toons, render, source):
    assert toons.asset(source)["status"] == "exact" and "global uniform" not in toons.code(source)
    material, sun = toons.material(source), Sun((4, 0, 3), SUN)  # N.L is 0.6, which steps up to 0.75
    assert_pixels(middle(render, material), ALBEDO * AMBIENT, 0.01)
    assert_pixels(middle(render, material, lights=[sun]), ALBEDO * (AMBIENT + SUN * 0.75), 0.01)
    lamps = [Omni((0, 1.2, 1.6), 100, (0, 0.4, 0)), Spot((-1.84, 0, 0.78), range=100, color=(0, 0, 0.8))]  # 2 away
    assert_pixels(middle(render, material, lights=[sun, *lamps]), ALBEDO * (AMBIENT + SUN * 0.75 + (0, 0.2, 0.2)), 0.01)


@pytest.mark.parametrize("source", TOONS)
def test_a_toon_shader_takes_shadows(toons, render, source):
    sun = Sun((4, 0, 3), SUN, shadows=True, directional_shadow_max_distance=4)
    blocker = Model(flat(0), CUBE, place((2, 0, 1.5), scale=0.5))
    assert_pixels(middle(render, toons.material(source), lights=[sun], objects=[blocker]), ALBEDO * AMBIENT, 0.01)


def test_custom_lighting_is_the_same_on_every_renderer(toons, render, renderer):
    pixel = middle(render, toons.material("passes.shader"), renderer, lights=[Sun((4, 0, 3), SUN)])
    assert_pixels(pixel, ALBEDO * (AMBIENT + SUN * 0.75), 0.01)


def test_light_reads_each_texture_once_for_the_main_light(convert):
    source = unlit(TOON % "0", "sampler2D _Tex;", '_Tex ("", 2D) = "white" {}', state=BASE)
    assert convert({"Once.shader": source}).code().count("texture(") == 1


def test_a_base_pass_has_one_main_light_and_may_darken(convert, render):
    body = "return dot(i.normal, _WorldSpaceLightPos0.xyz) > 0.7 ? 0.25 : 0.5;"
    material = convert({"Shade.shader": unlit(body, state=BASE)}).material()
    for lights, expected in ([], 0.5), ([Sun()], 0.25), ([Sun(), Sun(), Omni((0, 0, 1))], 0.25):
        assert_pixels(middle(render, material, lights=lights), expected, 0.01)


def test_an_unattenuated_term_ends_at_a_lights_range_and_not_at_a_tile(convert, render):
    rim = "half4 LightingRim(SurfaceOutput s, half3 lightDir, half atten) { return half4(_LightColor0.rgb * 0.5, 1); }"
    material = convert({"Rim.shader": surface("", "Rim", declarations=rim)}).material()
    u, v = unity_uv(128)
    is_in_range = np.hypot(2 * u - 1, 2 * v - 1) < 0.4  # of a light 0.3 above the quad
    pixels = render(material, Scene(size=128, lights=[Omni((0, 0, 0.3), range=0.5)]), FORWARD_PLUS)
    assert_pixels(pixels, 0.5 * is_in_range[..., None], share=0.99)


def test_vertex_lighting_and_clamped_ambient_come_from_the_script(convert, render):
    vertex = "v.color.rgb = _LightColor0.rgb * dot(UnityObjectToWorldNormal(v.normal), _WorldSpaceLightPos0.xyz);"
    body = "return float4(i.color.rgb + min(ShadeSH9(float4(i.normal, 1)), 0.125) + _WorldSpaceLightPos0.x * 0.1, 1);"
    project = convert({"Gouraud.shader": unlit(body, state=BASE, vertex=vertex)})
    assert project.asset()["status"] == "exact"
    pixel = render(project.material(), Scene(ambient=AMBIENT, lights=[Sun((4, 0, 3), SUN)], frames=2))[16, 16]
    assert_pixels(pixel, SUN * 0.6 + AMBIENT.clip(0, 0.125) - 0.08, 0.01)


def test_lambert_matches_unitys_formula_with_a_normal_map(convert, render):
    source = surface("o.Albedo = 0.5; o.Emission = 0.1; o.Normal = UnpackNormal(tex2D(_MainTex, IN.uv_MainTex));",
                     declarations="sampler2D _MainTex;", properties='_MainTex ("", 2D) = "bump" {}')
    project = convert({"Bumped.shader": source})
    assert "NORMAL_MAP" in project.code()
    # The normal leans 0.6 along +u and 0.48 along +v, which on the quad are Godot's +X and +Y.
    material = project.material(_MainTex=Texture(np.full((1, 1, 3), (0.8, 0.74, 0.0))))
    for toward, cosine in ((0.6, 0, 0.8), 0.872), ((0, -0.6, 0.8), 0.224):
        assert_pixels(middle(render, material, lights=[Sun(toward)]), 0.1 + 0.5 * (AMBIENT + cosine), 0.01)


def test_a_tint_on_urps_lit_color_moves_to_the_albedo(convert, render):
    def source(change):
        start, end = URP_TOON.index("    float3 sum"), URP_TOON.index("}\nENDHLSL")
        return shader(URP_TOON[:start] + f"""InputData input = (InputData)0; input.normalWS = i.normal;
            float4 color = UniversalFragmentPBR(input, 0.5, 0, 0, 0, 1, 0, 1);
            {change} return color;""" + URP_TOON[end:])

    project = convert({"Plain.shader": source("color.rgb += 0.1;"),
                       "Tinted.shader": source("color.rgb *= float3(1, 0.5, 0);")})
    assert [project.diagnostics(name) for name in ("Plain.shader", "Tinted.shader")] == [[], ["lit-color"]]
    assert_pixels(middle(render, project.material("Plain.shader")), 0.5 * AMBIENT + 0.1)
    assert_pixels(middle(render, project.material("Tinted.shader")), 0.5 * AMBIENT * (1, 0.5, 0))


def test_surface_inputs_and_vertex_functions(convert, render):
    declarations = """void vert(inout appdata_full v, out Input o) {
        UNITY_INITIALIZE_OUTPUT(Input, o); o.height = v.vertex.y; v.vertex.z += 0.5; }"""
    source = surface("o.Emission = float3(IN.height + 0.25, IN.worldPos.z, IN.viewDir.x + 0.75);",
                     "Lambert vertex:vert", inputs="float height; float3 worldPos; float3 viewDir;",
                     declarations=declarations)
    camera = Camera(look_at((0.6, 0, 1.3), (0, 0, 0.5)))
    pixel = render(convert({"Moved.shader": source}).material(), Scene(size=33, camera=camera))[16, 16]
    assert_pixels(pixel, (0.25, 0.5, 0.15), 0.01)


def test_fog_reaches_only_shaders_that_ask_for_it(convert, render):
    project = convert({"Clear.shader": unlit("return 0.5;"),
                       "Foggy.shader": unlit("float4 c = 0.5; UNITY_APPLY_FOG(i.fogCoord, c); return c;",
                                             "#pragma multi_compile_fog")})
    scene = Scene(size=33, fog=((1, 0, 0), 100.0))
    assert_pixels(render(project.material("Clear.shader"), scene)[16, 16], 0.5)
    assert_pixels(render(project.material("Foggy.shader"), scene)[16, 16], (1, 0, 0), 0.01)
