"""Builds small ShaderLab files for the compiler's tests."""

VERTEX = """
struct v2f { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float3 normal : TEXCOORD1; float3 world : TEXCOORD2;
             float4 screen : TEXCOORD3; float4 color : COLOR; };
v2f vert(appdata_full v) {
    v2f o;
    %s
    o.pos = UnityObjectToClipPos(v.vertex);
    o.uv = v.texcoord;
    o.normal = UnityObjectToWorldNormal(v.normal);
    o.world = mul(unity_ObjectToWorld, v.vertex);
    o.screen = ComputeScreenPos(o.pos);
    o.color = v.color;
    return o;
}"""


def program(body, declarations="", state="", vertex="", parameters=""):
    """A pass whose fragment function has this body, with its input in `i`."""
    return f"""Pass {{ {state}
CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "UnityCG.cginc"
#include "Lighting.cginc"
#include "AutoLight.cginc"
{declarations}
{VERTEX % vertex}
float4 frag(v2f i{parameters}) : SV_Target {{ {body} }}
ENDCG
}}"""


def shader(*passes, properties="", tags="", fallback=""):
    return (f'Shader "Test" {{\nProperties {{ {properties} }}\nSubShader {{ Tags {{ {tags} }}\n'
            + "\n".join(passes) + f"\n}}\n{fallback} }}\n")


def unlit(body, declarations="", properties="", tags="", **parts):
    return shader(program(body, declarations, **parts), properties=properties, tags=tags)


def cases(bodies, declarations="", properties="", **parts):
    """One shader that runs the body with the number `_Case`. Each body returns a float3."""
    functions = "".join(f"float3 case{n}(v2f i) {{ {body} }}\n" for n, body in enumerate(bodies))
    choice = "".join(f"if (_Case == {n}) return float4(case{n}(i), 1);\n" for n in range(len(bodies)))
    return unlit(choice + "return 0;", f"int _Case;\n{declarations}\n{functions}",
                 f'_Case ("Case", Integer) = 0 {properties}', **parts)


def surface(body, model="Lambert", output="SurfaceOutput", inputs="float2 uv_MainTex;", declarations="", properties=""):
    return shader(f"""CGPROGRAM
#pragma surface surf {model}
struct Input {{ {inputs} }};
{declarations}
void surf(Input IN, inout {output} o) {{ {body} }}
ENDCG""", properties=properties)
