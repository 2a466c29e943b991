"""HLSL that Godot's language lacks or treats differently, drawn and compared with values worked out by hand."""
import pytest

from harness import Scene, assert_pixels, rgb, unity_uv
from shaders import cases, unlit

# _One is 1 and _MinusSeven is -7, but the compiler cannot know.
DECLARATIONS = """
float _One; float _Limit; int _MinusSeven;
#define SQUARE(x) ((x) * (x))
#define JOIN(a, b) a##b
#define STEPS 4
static float counter = 0.25;
static const float3 SUN = normalize(float3(3, 0, 4));
static const float TABLE[2][3] = {{0.1, 0.2, 0.3}, {0.4, 0.5, 0.6}};
static const float4x4 SHEAR = float4x4(1, 3, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
static const float TINY = 4e-15;
struct Inner { float2 pair; float list[2]; };
struct Outer { Inner inner; float3x3 basis; };
typedef float3 Triple;
float next() { counter += 0.25; return counter; }
float pick(float x) { return 0.1; }
float pick(int x) { return 0.2; }
float pick(float2 x) { return 0.3; }
float scaled(float x, float by = 0.5) { return x * by; }
void split(float value, out float low, inout float total) { low = frac(value); total += floor(value); }
void fill(out float3 value) { value = float3(0.1, 0.2, 0.3); }
float first_above(float limit) { for (int n = 0; n < 9; n++) { if (n * 0.1 > limit) return n * 0.1; } return 1; }
float mix(float NORMAL, float E, float step) { return NORMAL + E + step; }
float shadowing(float _One) { return _One; }
"""

CASES = {
    "integer remainder keeps the sign": ("return float3(-(_MinusSeven % 3), 7 % -_MinusSeven, 0) / 4;", (0.25, 0, 0)),
    "float remainder keeps the sign": ("return float3(-fmod(-0.25 * _One, 1), -(-2.75 * _One % 2), 0);", (.25, .75, 0)),
    "integers divide as integers": ("return float3(1 / 2, -_MinusSeven / 2 / 4.0, (int)(2.9 * _One) * .1);",
                                    (0, 0.75, 0.2)),
    "loops up to a uniform that is not whole": (
        "float3 n = 0; for (int a = 0; a < _Limit; a++) n.x++; for (int b = 0; b <= _Limit; b++) n.y++;"
        "for (int c = -1; c <= _One; c++) n.z++; return n / 4;", (0.75, 0.75, 0.75)),
    "a repeated conversion in a loop's header": (
        "float sum = 0; for (float u = i.uv.y * 2; u < length(i.uv) * 9 + 9; u += 99) sum += 0.5; return sum;", 0.5),
    "tiny literals": ("return float3(TINY * _One * 1e14, 1.234567e-12 * _One * 1e11, 0);", (0.4, 0.1234567, 0)),
    "two signs in a row": ("float3 v = _One * float3(0.1, 0.2, 0.3); return float3(-(-v.x), -(-v)[(int)_One], 0);",
                           (0.1, 0.2, 0)),
    "whole powers of negative numbers": ("float x = -0.5 * _One; return float3(pow(x, 2), -pow(x, 3), pow(x + x, 4));",
                                         (0.25, 0.125, 1)),
    "rounding to even": ("return float3(round(0.5 * _One), round(1.5 * _One), round(2.5 * _One)) / 4;", (0, 0.5, 0.5)),
    "comparisons by component": ("float3 v = _One * float3(1, 2, 3); return (v > 1 && v != 3) + 0.5 * !(v >= 2);",
                                 (0.5, 1, 0)),
    "choice by component": ("int3 n = _One * float3(1, 2, 3) > 1.5 ? int3(1, 2, 3) : 0; return n / 4.0;", (0, .5, .75)),
    "truncation and splats": ("float3 a = float4(0.1, 0.2, 0.3, 0.4) * _One; float b = a; return a + b.xxx;",
                              (0.2, 0.3, 0.4)),
    "numbers as conditions": ("return float3(_One ? 0.5 : 0, !_One, (_One > 0) * 0.25);", (0.5, 0, 0.25)),
    "bits": ("uint u = 0xF0u * (uint)_One; return float3(u >> 6 & 1, countbits(u) / 8.0, (u ^ 0xB0) / 128.0);",
             (1, 0.5, 0.5)),
    "matrices fill by rows": ("float2x2 m = float2x2(0.1, 0.2, 0.3, 0.4) * _One; return float3(m[0], m._21);",
                              (0.1, 0.2, 0.3)),
    "mul takes either side": ("float2x2 m = {0.1, 0.2, 0.3, 0.4 * _One}; float2 v = float2(1, 0);"
                              "return float3(mul(m, v).y, mul(v, m).y, mul(m, m)._m01);", (0.3, 0.2, 0.1)),
    "matrices multiply by component": ("float2x2 m = float2x2(0.1, 0.5, 0.6, _One); m = -m * -m + 0.1;"
                                       "return m._m01_m10_m00;", (0.35, 0.46, 0.11)),
    "mul cuts a matrix to a shorter vector": ("return mul((float4x4)(0.1 * _One), float3(1, 2, 3))"
                                              "- mul(float2(1, 0), (float3x3)0.1);", 0.5),
    "a constant matrix and a constant vector": (
        "return float3(mul(float4(0.1, 0.2, 0, 0), SHEAR).y, mul(SHEAR, float4(0.1, 0.2, 0, 0)).x,"
        "mul(float4(0.2, 0.1, 0, 0), float4x4(0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1)).z);", (0.5, 0.7, 0.4)),
    "oblong matrices": ("float2x3 m = float2x3(0.1, 0.2, 0.3, 0.4, 0.5, 0.6 * _One); m[0].z = 0.2;"
                        "return float3(mul(m, float3(1, 0, 1)), mul(transpose(m), float2(1, 1)).y);", (0.3, 1, 0.7)),
    "writing matrix elements": ("float3x3 m = 0; m._m02_m10 = float2(0.1, 0.2) * _One; m[2] = 0.3;"
                                "return float3(m[0][2], m[1][0], ((float2x2)m)[1].x + m._33);", (0.1, 0.2, 0.5)),
    "structs": ("Outer o = (Outer)0; o.inner.list[1] = 0.5 * _One; Outer p = o; p.basis[1].y = 0.25;"
                "return float3(p.inner.list[1], p.basis._22, o.basis._22 + p.inner.pair.x);", (0.5, 0.25, 0)),
    "arrays of arrays": ("int n = _One; return float3(TABLE[n][0], TABLE[0][n + 1], TABLE[n][n]);", (0.4, 0.3, 0.5)),
    "statics": ("float a = next(); float b = next(); return float3(a, b, SUN.z);", (0.5, 0.75, 0.8)),
    "a written uniform": ("_One /= 4; return float3(_One, shadowing(0.5), 0);", (0.25, 0.5, 0)),
    "a const from a written uniform": ("_One /= 4; const float twice = _One * 2; return twice;", (0.5, 0.5, 0.5)),
    "overloads and defaults": ("return float3(pick(_One) + scaled(_One), pick(1), pick(float2(1, 1)));", (.6, .2, .3)),
    "out arguments": ("float2 v = 0; int total = 1; split(2.25 * _One, v[(int)_One], total); float4 w = 1; fill(w);"
                      "return float3(v.y, total / 4.0, w.z * w.w);", (0.25, 0.75, 0.3)),
    "loops": ("float s = 0; int n; for (n = 0; n < STEPS; ++n, s += 0.1) { if (n == 1) continue; s += 0.1 * _One; }"
              "for (int k = 0; k < _One * 3; k++); do { n--; } while (n > 1); return float3(s, k * 0.1, n * 0.1);",
              (0.7, 0.3, 0.1)),
    "a loop that runs once": ("float s = 0.25; do { if (_One > 0) break; s = 1; } while (false); return s;", 0.25),
    "switch falls through": ("float s = 0; switch ((int)_One) { case 0: s = 9; case 2 - 1: float t = 0.25; s += t;"
                             "case 2: t = 0.5; s += t; break; default: s = 9; } return s;", 0.75),
    "early returns": ("if (_One > 2) return 1; if (_One > 0) { if (_One > 5) return 0; }"
                      "return first_above(0.25);", 0.3),
    "macros": ("float JOIN(va, lue) = SQUARE(0.25 + 0.25 * _One); return (Triple)value;", 0.25),
    "names that Godot reserves": ("float TIME = 0.1, out_ = mix(TIME, 0.2, _One / 4); return out_;", 0.55),
    "unset variables are zero": ("float3 v; v.y = 0.5 * _One; return v;", (0, 0.5, 0)),
    "a variable set from itself": ("Inner n = (Inner)n; n.pair.y = 0.5 * _One; return n.pair.xyx;", (0, 0.5, 0)),
    "infinity as a literal": ("float far = 1.#INF; return float3(min(far, _One / 2), -far < -1e37 * _One, 0);",
                              (0.5, 1, 0)),
    "intrinsics that Godot lacks": ("float s, c, w; sincos(0 * _One, s, c); float f = modf(-1.25 * _One, w);"
                                    "return float3(c * log10(10 * _One) * rcp(2), -f, lit(_One, 0.5, 2).z - w - 1);",
                                    (0.5, 0.25, 0.25)),
    "Y is up for derivatives": ("return float3(ddx(i.uv.x), ddy(i.uv.y), 0) * 16;", (0.5, 0.5, 0)),
}


@pytest.fixture(scope="module")
def project(convert):
    properties = '_One ("One", Float) = 1 _MinusSeven ("Minus seven", Integer) = -7 _Limit ("", Float) = 2.5'
    return convert({"Language.shader": cases([body for body, _ in CASES.values()], DECLARATIONS, properties)})


def test_every_case_draws_its_value(project, render, renderer):
    assert project.diagnostics() == ["derivative"]
    for number, (name, (_, expected)) in enumerate(CASES.items()):
        assert_pixels(render(project.material(_Case=number), Scene(), renderer), expected, case=name)


def test_a_plain_sampler_is_a_texture_and_a_pragma_may_end_in_a_semicolon(convert, render):
    text = unlit("return tex2D(_Image, i.uv) / 2;", "sampler _Image;", '_Image ("", 2D) = "white" {}')
    project = convert({"Old.shader": text.replace("#pragma fragment frag", "#pragma fragment frag;")})
    assert_pixels(render(project.material(), Scene()), 0.5)


def test_includes_are_found_where_unity_finds_them(convert, render):
    stack = "Packages/com.unity.postprocessing/PostProcessing/Shaders"
    lender = unlit("return half_of(quarter());", f'#include "Parts/First.cginc"\n#include "{stack}/Sampling.hlsl"',
                   state='Name "Lent"')
    project = convert({
        "Assets/Lender.shader": lender.replace('"Test"', '"Lender"'),
        "Assets/Parts/First.cginc": '#include "Parts/Second.cginc"',
        "Assets/Parts/Second.cginc": "float quarter() { return 0.25; }",
        "Assets/Other/Borrower.shader": 'Shader "Borrower" { SubShader { UsePass "Lender/LENT" } }',
        "Packages/com.unity.postprocessing/package.json": '{"name": "com.unity.postprocessing"}',
        f"{stack}/Sampling.hlsl": "float half_of(float x) { return x / 2; }",
    })
    assert_pixels(render(project.material("Assets/Other/Borrower.shader"), Scene()), 0.125)


@pytest.mark.parametrize("name, expected", [("_CameraGBufferTexture2", "engine-value"),
                                            ("_DitherMaskLOD2D", "engine-value"), ("_CameraMask", "script-value")])
def test_a_texture_that_only_unity_fills_is_a_warning(convert, name, expected):
    project = convert({"Reader.shader": unlit(f"return tex2D({name}, i.uv);", f"sampler2D {name};")})
    assert project.diagnostics() == [expected]


def test_a_position_that_is_transformed_in_place_is_left_to_godot(convert, render):
    project = convert({"InPlace.shader": """Shader "InPlace" { SubShader { Pass { CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        void vert(inout float4 p : POSITION) { if (p.y > 0) p.y = 0; p = UnityObjectToClipPos(p); }
        float4 frag() : SV_Target { return 1; }
    ENDCG } } }"""})
    assert "POSITION" not in project.code()
    assert_pixels(render(project.material(), Scene()), rgb(*[unity_uv()[1] < 0.5] * 3))


def test_a_varying_that_the_vertex_function_never_sets_is_named(convert):
    project = convert({"Unset.shader": unlit("return i.color;").replace("o.color = v.color;", "")})
    assert project.diagnostics() == ["unset-value"]
