// The skyboxes that show a picture: CUBEMAP, SIX_SIDED, or else a panorama.
Shader "$NAME" {
  Properties {
    _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
    [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
    _Rotation ("Rotation", Range(0, 360)) = 0
    _Tex ("Cubemap", Cube) = "grey" {}
    _MainTex ("Panorama", 2D) = "grey" {}
    _FrontTex ("Front (+Z)", 2D) = "grey" {}
    _BackTex ("Back (-Z)", 2D) = "grey" {}
    _LeftTex ("Left (+X)", 2D) = "grey" {}
    _RightTex ("Right (-X)", 2D) = "grey" {}
    _UpTex ("Up (+Y)", 2D) = "grey" {}
    _DownTex ("Down (-Y)", 2D) = "grey" {}
    [Enum(360 Degrees, 0, 180 Degrees, 1)] _ImageType ("Image Type", Float) = 0
    [ToggleUI] _MirrorOnBack ("Mirror on Back", Float) = 0
    [Enum(None, 0, Side by Side, 1, Over Under, 2)] _Layout ("Stereo Layout", Float) = 0
  }
  SubShader {
    Tags { "Queue" = "Background" "PreviewType" = "Skybox" }
    Cull Off
    ZWrite Off
    $STATE
    Pass {
      CGPROGRAM
      $FEATURES
      #pragma shader_feature _MAPPING_6_FRAMES_LAYOUT
      #include "UnityCG.cginc"

      samplerCUBE _Tex;
      sampler2D _MainTex, _FrontTex, _BackTex, _LeftTex, _RightTex, _UpTex, _DownTex;
      float4 _Tint;
      float _Exposure, _Rotation, _ImageType, _MirrorOnBack, _Layout;

      // The place on a cube's face in XY, from 0 to 1, and in Z the face: +X, -X, +Y, -Y, +Z, -Z.
      float3 cube_face(float3 ray) {
        float3 size = abs(ray);
        if (size.x >= size.y && size.x >= size.z) {
          return float3(float2(-ray.z / ray.x, ray.y / size.x) * 0.5 + 0.5, ray.x > 0.0 ? 0.0 : 1.0);
        }
        if (size.y >= size.z) {
          return float3(float2(ray.x / size.y, -ray.z / ray.y) * 0.5 + 0.5, ray.y > 0.0 ? 2.0 : 3.0);
        }
        return float3(float2(ray.x / ray.z, ray.y / size.z) * 0.5 + 0.5, ray.z > 0.0 ? 4.0 : 5.0);
      }

      // The picture's shape tells whether its six frames form a row, a column, a lying cross or a standing one.
      float2 frame_uv(float3 place, float2 pixels) {
        int face = (int)place.z;
        float aspect = pixels.x / pixels.y;
        float2 grid = aspect > 3.67 ? float2(6.0, 1.0) : aspect > 1.0 ? float2(4.0, 3.0)
                    : aspect > 0.458 ? float2(3.0, 4.0) : float2(1.0, 6.0);
        float2 cross[6] = {float2(2.0, 1.0), float2(0.0, 1.0), float2(1.0, 2.0),
                           float2(1.0, 0.0), float2(1.0, 1.0), float2(3.0, 1.0)};
        float2 margin = 0.5 * grid / pixels;
        float2 uv = clamp(place.xy, margin, 1.0 - margin);
        if (grid.y == 1.0) {
          uv.x += place.z;
        } else if (grid.x == 1.0) {
          uv.y += 5.0 - place.z;
        } else if (grid.x == 4.0) {
          uv += cross[face];
        } else {
          uv = face == 5 ? float2(2.0, 1.0) - uv : uv + cross[face] + float2(0.0, 1.0);
        }
        return uv / grid;
      }

      // The UV jumps at each seam, where a derivative would pick the smallest mipmap.
      float3 read_top_level(sampler2D picture, float2 uv) { return tex2Dlod(picture, float4(uv, 0.0, 0.0)).rgb; }

      void sf_fragment() {
        float3 ray = -sf_view_direction_ws;
      #if !PLAIN
        float angle = radians(_Rotation);
        ray.xz = cos(angle) * ray.xz + sin(angle) * float2(ray.z, -ray.x);
      #endif

      #if CUBEMAP
        float3 color = texCUBE(_Tex, ray).rgb;
      #elif SIX_SIDED
        float3 place = cube_face(ray);
        float3 color;
        if (place.z == 0.0) {
          color = read_top_level(_LeftTex, place.xy);
        } else if (place.z == 1.0) {
          color = read_top_level(_RightTex, place.xy);
        } else if (place.z == 2.0) {
          color = read_top_level(_UpTex, place.xy);
        } else if (place.z == 3.0) {
          color = read_top_level(_DownTex, place.xy);
        } else if (place.z == 4.0) {
          color = read_top_level(_FrontTex, place.xy);
        } else {
          color = read_top_level(_BackTex, place.xy);
        }
      #elif _MAPPING_6_FRAMES_LAYOUT
        float3 color = read_top_level(_MainTex, frame_uv(cube_face(ray), _MainTex_TexelSize.zw));
      #else
        float2 uv = float2(0.5 - atan2(ray.z, ray.x) / UNITY_TWO_PI, 1.0 - acos(clamp(ray.y, -1.0, 1.0)) / UNITY_PI);
        bool is_blank = _ImageType != 0.0 && _MirrorOnBack == 0.0 && uv.x > 0.5;
        if (_ImageType != 0.0) uv.x = frac(2.0 * uv.x);
        // Of a stereo pair, the left eye's.
        if (_Layout == 1.0) uv.x *= 0.5;
        if (_Layout == 2.0) uv.y = 0.5 + 0.5 * uv.y;
        float3 color = is_blank ? 0.0 : read_top_level(_MainTex, uv);
      #endif

      #if !PLAIN
        color *= _Tint.rgb * unity_ColorSpaceDouble.rgb * _Exposure;
      #endif
        sf_output(float4(color, 1.0));
      }
      ENDCG
    }
  }
}
