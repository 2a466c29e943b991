shader_type spatial;

/** Albedo */
uniform sampler2D _MainTex : source_color, hint_default_white;
uniform vec4 _MainTex_ST = vec4(1.0, 1.0, 0.0, 0.0);
/** Normal map */
uniform sampler2D _BumpMap : hint_normal;
/** Glow */
uniform vec4 _Glow : source_color = vec4(1.0, 0.4, 0.0, 1.0);
/** Smoothness */
uniform float _Glossiness : hint_range(0.0, 1.0) = 0.8;

#include "res://shaderferry/color.gdshaderinc"

// V runs up in Unity and down in Godot.
vec2 flip_v(vec2 v) { return vec2(v.x, 1.0 - v.y); }

void vertex() {
	// It casts no shadow in Unity.
	if (IN_SHADOW_PASS) {
		VERTEX = vec3(0.0);
	}
}

void fragment() {
	vec2 uv_MainTex = flip_v(UV) * _MainTex_ST.xy + _MainTex_ST.zw;
	vec4 c = read_color(texture(_MainTex, flip_v(uv_MainTex)));
	ALBEDO = write_color(c.rgb);
	METALLIC = c.a;
	NORMAL_MAP = texture(_BumpMap, flip_v(uv_MainTex)).rgb;
	ROUGHNESS = 1.0 - _Glossiness;
	EMISSION = write_color(read_color(_Glow).xyz * clamp(-(INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).x, 0.0, 1.0));
}
