"""Shaders that take their entry points from Unity's includes, compared with Godot's own material of the same values."""
import pytest
from harness import SPHERE, Color, Model, Node, Scene, Sun, assert_pixels, place, to_linear

URP = "Packages/com.unity.render-pipelines.universal"
LAMBERT = 1  # the diffuse mode that a shader has by default
TINT = (0.8, 0.5, 0.3)

PROPERTIES = """
    _Color ("", Color) = (0.8, 0.5, 0.3, 1)  _BaseColor ("", Color) = (0.8, 0.5, 0.3, 1)
    _MainTex ("", 2D) = "white" {}  _BaseMap ("", 2D) = "white" {}  _OcclusionMap ("", 2D) = "white" {}
    _Metallic ("", Float) = 0.25  _Glossiness ("", Float) = 0.4  _Smoothness ("", Float) = 0.4
    _OcclusionStrength ("", Float) = 1"""

# The shape of what Shader Graph's "Copy Shader" gives.
GENERATED = f"""
    #pragma vertex vert
    #pragma fragment frag
    #define ATTRIBUTES_NEED_NORMAL
    #define FEATURES_GRAPH_VERTEX
    #include "{URP}/ShaderLibrary/Core.hlsl"
    float4 _BaseColor;
    struct Attributes {{ float3 positionOS : POSITION; float3 normalOS : NORMAL; }};
    struct Varyings {{ float4 positionCS : SV_POSITION; }};
    struct VertexDescription {{ float3 Position; float3 Normal; }};
    struct SurfaceDescription {{ float3 BaseColor; float3 Emission; float Metallic; float Smoothness, Occlusion; }};
    Attributes BuildVertexDescriptionInputs(Attributes input) {{ return input; }}
    Varyings BuildSurfaceDescriptionInputs(Varyings input) {{ return input; }}
    VertexDescription VertexDescriptionFunction(Attributes input) {{
        VertexDescription result = {{ input.positionOS, input.normalOS }};
        return result;
    }}
    SurfaceDescription SurfaceDescriptionFunction(Varyings input) {{
        SurfaceDescription result = {{ _BaseColor.rgb, 0, 0, 0, 0.25, 0.4, 1 }};
        return result;
    }}
    #include "{URP}/Editor/ShaderGraph/Includes/Varyings.hlsl"
"""

LIT = {
    "Standard": """
        #pragma vertex vertBase
        #pragma fragment fragBase
        #define UNITY_SETUP_BRDF_INPUT MetallicSetup
        #include "UnityStandardCoreForward.cginc" """,
    "UrpLit": f"""
        #pragma vertex LitPassVertex
        #pragma fragment LitPassFragment
        #include "{URP}/Shaders/LitInput.hlsl"
        #include "{URP}/Shaders/LitForwardPass.hlsl" """,
    "LitGraph": GENERATED + f'#include "{URP}/Editor/ShaderGraph/Includes/PBRForwardPass.hlsl"',
}
UNLIT = {
    "UrpUnlit": f"""
        #pragma vertex UnlitPassVertex
        #pragma fragment UnlitPassFragment
        #include "{URP}/Shaders/UnlitInput.hlsl"
        #include "{URP}/Shaders/UnlitForwardPass.hlsl" """,
    "UnlitGraph": GENERATED + f'#include "{URP}/Editor/ShaderGraph/Includes/UnlitPass.hlsl"',
    "HdrpUnlit": """
        #pragma vertex Vert
        #pragma fragment Frag
        #include "Packages/com.unity.render-pipelines.high-definition/CustomPass/CustomPassRenderers.hlsl"
        float4 _Color;
        void GetSurfaceAndBuiltinData(FragInputs input, float3 view, inout PositionInputs position,
                                      out SurfaceData surface, out BuiltinData extras) {
            ZERO_INITIALIZE(BuiltinData, extras);
            surface.color = _Color.rgb / 4;
            extras.emissiveColor = _Color.rgb * 0.75;
        }
        #include "Packages/com.unity.render-pipelines.high-definition/ShaderPass/ShaderPassForwardUnlit.hlsl" """,
}


@pytest.fixture(scope="module")
def project(convert):
    template = 'Shader "{}" {{ Properties {{ {} }} SubShader {{ Pass {{ HLSLPROGRAM\n{}\nENDHLSL }} }} }}'
    return convert({f"{name}.shader": template.format(name, PROPERTIES, code) for name, code in (LIT | UNLIT).items()})


@pytest.mark.parametrize("name", LIT)
def test_lit_program(project, render, name):
    material = project.material(f"{name}.shader")
    setting = {"mesh": SPHERE, "lights": [Sun((0.3, 0.4, 1))], "ambient": 0.1}
    native = Node("StandardMaterial3D", albedo_color=Color(*TINT), metallic=0.25, roughness=0.6, diffuse_mode=LAMBERT)
    behind_the_camera = place((0, 0, 9))
    expected = render(material, Scene(transform=behind_the_camera, objects=[Model(native, SPHERE)], **setting))
    assert expected.max() > 0.3
    assert_pixels(render(material, Scene(**setting)), expected, tolerance=0.02)


@pytest.mark.parametrize("name", UNLIT)
def test_unlit_program(project, render, name):
    assert_pixels(render(project.material(f"{name}.shader"), Scene()), to_linear(TINT))
