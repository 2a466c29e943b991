// Needs Godot 4.5 or later.
shader_type spatial;
render_mode unshaded, depth_draw_never, fog_disabled;

group_uniforms colour;
/** Shallow */
uniform vec4 _Shallow : source_color = vec4(0.3, 0.8, 0.9, 0.5);
/** Deep */
uniform vec4 _Deep : source_color, color_conversion_disabled = vec4(0.0, 0.1, 0.3, 1.0);

group_uniforms waves;
/** Octaves */
uniform float _Octaves : hint_range(1.0, 6.0, 1.0) = 3.0;
/** Weather */
uniform int _Weather : hint_enum("Calm:0", "Stormy:4") = 0;

group_uniforms;
uniform sampler2D depth_texture : hint_depth_texture, filter_nearest, repeat_disable;

#include "res://shaderferry/color.gdshaderinc"

const float FOAM_WIDTH = 0.2;

varying float eyeDepth;

// Unity and Godot differ by a mirrored X axis.
vec3 flip_x(vec3 v) { return vec3(-v.x, v.yz); }

// The distance from the camera's plane, for a depth from 1 (near) to 0.
float eye_depth(float depth, mat4 inv_projection_matrix) {
	vec4 view = inv_projection_matrix * vec4(0.0, 0.0, mix(CLIP_SPACE_FAR, 1.0, depth), 1.0);
	return -view.z / view.w;
}

// V runs up in Unity and down in Godot.
vec2 flip_v(vec2 v) { return vec2(v.x, 1.0 - v.y); }

// Each octave is twice as fine and half as high.
float Waves(vec2 position) {
	float height = 0.0;
	float size = 1.0;
	for (int octave = 0; octave < int(ceil(_Octaves)); octave++) {
		height += sin(position.x / size + TIME) * size; // along X only
		size *= 0.5;
	}
	return height * (0.1 + float(_Weather));
}

void vertex() {
	vec3 positionOS = flip_x(VERTEX);
	positionOS.y += Waves(positionOS.xz);
	eyeDepth = -(VIEW_MATRIX * vec4((MODEL_MATRIX * vec4(flip_x(positionOS), 1.0)).xyz, 1.0)).z;
	VERTEX = flip_x(positionOS);
}

void fragment() {
	vec2 screenUV = vec2(FRAGCOORD.x, VIEWPORT_SIZE.y - FRAGCOORD.y) / VIEWPORT_SIZE;
	float far = eye_depth(0.0, INV_PROJECTION_MATRIX);
	float depth = 1.0 / ((1.0 / eye_depth(1.0, INV_PROJECTION_MATRIX) - 1.0 / far) * textureLod(depth_texture, flip_v(screenUV), 0.0).r + 1.0 / far) - eyeDepth;
	vec4 result = vec4(0.0);
	if (depth < FOAM_WIDTH) {
		result = vec4(1.0);
	} else {
		// Deep water hides the ground.
		result = mix(read_color(_Shallow), _Deep, clamp(depth, 0.0, 1.0));
	}
	ALBEDO = write_color(result.rgb);
	ALPHA = result.a;
}
