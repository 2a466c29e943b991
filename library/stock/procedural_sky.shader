// Sean O'Neil's single scattering (GPU Gems 2, chapter 16), with the constants and the two samples that Unity takes.
// The planet's radius is 1, and its air 0.025 deep.
Shader "$NAME" {
  Properties {
    [KeywordEnum(None, Simple, High Quality)] _SunDisk ("Sun", Int) = 2
    _SunSize ("Sun Size", Range(0, 1)) = 0.04
    _SunSizeConvergence ("Sun Size Convergence", Range(1, 10)) = 5
    _AtmosphereThickness ("Atmosphere Thickness", Range(0, 5)) = 1
    _SkyTint ("Sky Tint", Color) = (0.5, 0.5, 0.5, 1)
    _GroundColor ("Ground", Color) = (0.369, 0.349, 0.341, 1)
    _Exposure ("Exposure", Range(0, 8)) = 1.3
  }
  SubShader {
    Tags { "Queue" = "Background" "PreviewType" = "Skybox" }
    Cull Off
    ZWrite Off
    $STATE
    Pass {
      CGPROGRAM
      $FEATURES
      #pragma shader_feature _SUNDISK_HIGH_QUALITY _SUNDISK_NONE _SUNDISK_SIMPLE
      #include "UnityCG.cginc"

      float3 _SkyTint, _GroundColor;
      float _SunSize, _SunSizeConvergence, _AtmosphereThickness, _Exposure;

      static const float eye_height = 0.0001;
      static const float mie = 0.001;
      static const float sun_brightness = 20.0;

      // How much air a ray passes on its way out from the ground, by the cosine of its angle with the zenith.
      float air_mass(float cosine) {
        float x = 1.0 - cosine;
        return 0.25 * exp(-0.00287 + x * (0.459 + x * (3.83 + x * (-6.8 + x * 5.25))));
      }

      float air_density(float3 place) { return exp(160.0 * (1.0 - length(place))); }

      float3 transmittance(float air, float3 rayleigh) {
        return exp(-clamp(air, 0.0, 50.0) * 4.0 * UNITY_PI * (rayleigh + mie));
      }

      // The sunlight that reaches the eye by one bounce, along a ray above the horizon.
      float3 gather(float3 ray, float3 sun, float3 rayleigh) {
        float3 eye = float3(0.0, 1.0 + eye_height, 0.0);
        float stride = 0.5 * (sqrt(0.050625 + ray.y * ray.y) - ray.y);
        float3 light = 0.0;
        for (int i = 0; i < 2; i++) {
          float3 place = eye + ray * stride * (i + 0.5);
          float3 zenith = normalize(place);
          float density = air_density(place);
          float air = air_density(eye) * air_mass(ray.y) + density * (air_mass(dot(sun, zenith)) - air_mass(dot(ray, zenith)));
          light += transmittance(air, rayleigh) * density * stride * 40.0;
        }
        return light * sun_brightness;
      }

      float3 ground_color(float3 ray, float3 sun, float3 rayleigh, float3 albedo) {
        float3 eye = float3(0.0, 1.0 + eye_height, 0.0);
        float distance = eye_height / max(-ray.y, 0.001);
        float3 ground = eye + ray * distance;
        float density = air_density(eye + ray * distance * 0.25);
        float view_mass = air_mass(dot(-ray, ground));
        float3 passed = transmittance(density * (air_mass(dot(sun, ground)) + view_mass) - exp(-4.0 * eye_height) * view_mass, rayleigh);
        return passed * (density * distance * 20.0 * (rayleigh + mie) * sun_brightness + albedo);
      }

      float3 sun_disk(float3 ray, float3 sun, float3 haze) {
      #if _SUNDISK_SIMPLE
        float spot = 1.0 - smoothstep(0.0, _SunSize, length(sun - ray));
        return 27.0 * saturate(haze * 400.0 * sun_brightness) * spot * spot;
      #else
        float focus = pow(saturate(dot(sun, ray)), _SunSizeConvergence);
        float falloff = max(pow(1.9801 - 1.98 * focus, 10.0 * pow(_SunSize, 0.65)), 0.0001);
        return 15.0 * saturate(haze) * 1.5 * (0.0199 / 2.9801) * (1.0 + focus * focus) / falloff;
      #endif
      }

      void sf_fragment() {
      #ifdef UNITY_COLORSPACE_GAMMA
        float3 tint = _SkyTint;
        float3 ground = _GroundColor * _GroundColor;
      #else
        float3 tint = pow(_SkyTint, 1.0 / 2.2);
        float3 ground = _GroundColor;
      #endif
        float3 wavelength = float3(0.8, 0.72, 0.625) - 0.3 * tint;
        float3 rayleigh = 0.0025 * pow(_AtmosphereThickness, 2.5) / pow(wavelength, 4.0);
        float3 ray = -sf_view_direction_ws;
        float3 sun = sf_light_direction;

        float3 light = gather(normalize(float3(ray.x, max(ray.y, 0.0001), ray.z)), sun, rayleigh);
        float3 sky = light * rayleigh * 0.75 * (1.0 + dot(sun, ray) * dot(sun, ray));
        float3 color = _Exposure * lerp(sky, ground_color(ray, sun, rayleigh, ground), saturate(-50.0 * ray.y));
      #if !_SUNDISK_NONE
        if (ray.y > 0.0) {
          color += sun_disk(ray, sun, light * mie) * sf_light_color / clamp(length(sf_light_color), 0.25, 1.0);
        }
      #endif
      #ifdef UNITY_COLORSPACE_GAMMA
        color = sqrt(color);
      #endif
        sf_output(float4(color, 1.0));
      }
      ENDCG
    }
  }
}
