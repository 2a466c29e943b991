shader_type spatial;
render_mode unshaded, depth_draw_never, fog_disabled;

/** Pattern */
uniform sampler2D _MainTex : source_color, hint_default_white;
uniform vec4 _MainTex_ST = vec4(1.0, 1.0, 0.0, 0.0);
/** Tint */
uniform vec4 _Tint : source_color = vec4(0.2, 0.8, 1.0, 0.8);
/** Rim power */
uniform float _RimPower : hint_range(0.5, 6.0) = 2.0;
/** Scroll speed */
uniform vec4 _Scroll = vec4(0.1, 0.25, 0.0, 0.0);

#include "res://shaderferry/color.gdshaderinc"

varying vec2 uv;
varying vec3 worldPos;
varying vec3 normal;
varying vec4 screenPos;

// Unity and Godot differ by a mirrored X axis.
vec3 flip_x(vec3 v) { return vec3(-v.x, v.yz); }

// Unity's clip space has Y up, and depth from 1 (near) to 0 on every renderer.
vec4 unity_clip(vec4 p) {
	return vec4(p.x, -p.y, (p.z - CLIP_SPACE_FAR * p.w) / (1.0 - CLIP_SPACE_FAR), p.w);
}

// V runs up in Unity and down in Godot.
vec2 flip_v(vec2 v) { return vec2(v.x, 1.0 - v.y); }

// Unlike mod(), the result has the sign of x.
float fmod(float x, float y) { return x - y * trunc(x / y); }

void vertex() {
	vec3 vertex = flip_x(VERTEX);
	// Sway sideways, most at the top.
	vertex.x += 0.1 * sin(TIME + vertex.z * 4.0) * (1.0 - UV.y);
	vec4 pos = unity_clip(PROJECTION_MATRIX * (VIEW_MATRIX * (MODEL_MATRIX * vec4(flip_x(vertex), 1.0))));
	uv = flip_v(UV) * _MainTex_ST.xy + _MainTex_ST.zw + _Scroll.xy * TIME;
	worldPos = flip_x((MODEL_MATRIX * vec4(flip_x(vertex), 1.0)).xyz);
	normal = flip_x(normalize(MODEL_NORMAL_MATRIX * NORMAL));
	screenPos = vec4((pos.xy + pos.w) * 0.5, pos.zw);
	VERTEX = flip_x(vertex);
}

void fragment() {
	vec4 col = read_color(texture(_MainTex, flip_v(uv))) * read_color(_Tint) * COLOR;
	float rim = 1.0 - clamp(dot(normalize(normal), normalize(flip_x(CAMERA_POSITION_WORLD) - worldPos)), 0.0, 1.0);
	col.rgb += pow(rim, _RimPower) * screenPos.y / screenPos.w;
	// Bands keep the sign of x, so they darken one side and brighten the other.
	col.r += fmod(worldPos.x, 0.25);
	col.a = clamp(col.a + 0.5, 0.0, 1.0);
	ALBEDO = write_color(col.rgb);
	ALPHA = col.a;
}
