Shader "Snapshots/Water"
{
    Properties
    {
        [Header(Colour)]
        _Shallow ("Shallow", Color) = (0.3, 0.8, 0.9, 0.5)
        [HDR] _Deep ("Deep", Color) = (0, 0.1, 0.3, 1)
        [Header(Waves)]
        [IntRange] _Octaves ("Octaves", Range(1, 6)) = 3
        [Enum(Calm, 0, Stormy, 4)] _Weather ("Weather", Float) = 0
        [Toggle(FOAM)] _Foam ("Foam", Float) = 1
        _Unused ("Does nothing", Float) = 0
    }
    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" }
        Pass
        {
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off
            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma shader_feature_local FOAM
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"

            #define FOAM_WIDTH 0.2

            CBUFFER_START(UnityPerMaterial)
            half4 _Shallow, _Deep;
            float _Octaves, _Weather, _Unused;
            CBUFFER_END

            struct Attributes { float4 positionOS : POSITION; };
            struct Varyings { float4 positionCS : SV_POSITION; float eyeDepth : TEXCOORD0; };

            // Each octave is twice as fine and half as high.
            float Waves(float2 position)
            {
                float height = 0, size = 1;
                for (int octave = 0; octave < _Octaves; octave++)
                {
                    height += sin(position.x / size + _Time.y) * size; // along X only
                    size *= 0.5;
                }
                return height * (0.1 + _Weather);
            }

            float NeverCalled() { return NotDeclaredAnywhere(); }

            Varyings Vertex(Attributes input)
            {
                Varyings output = (Varyings)0;
                input.positionOS.y += Waves(input.positionOS.xz);
                VertexPositionInputs positions = GetVertexPositionInputs(input.positionOS.xyz);
                output.positionCS = positions.positionCS;
                output.eyeDepth = -positions.positionVS.z;
                return output;
            }

            half4 Fragment(Varyings input) : SV_Target
            {
                float2 screenUV = GetNormalizedScreenSpaceUV(input.positionCS);
                float depth = LinearEyeDepth(SampleSceneDepth(screenUV), _ZBufferParams) - input.eyeDepth;
            #ifdef FOAM
                if (depth < FOAM_WIDTH) return 1;
            #endif

                // Deep water hides the ground.
                return lerp(_Shallow, _Deep, saturate(depth));
            }
            ENDHLSL
        }
    }
}
