shader_type spatial;
render_mode shadows_disabled, fog_disabled;

/** Colour */
uniform vec4 _Color : source_color = vec4(1.0, 0.6, 0.3, 1.0);
/** Light steps */
uniform float _Steps = 3.0;

#include "res://shaderferry/color.gdshaderinc"

varying vec3 normal;

// Unity and Godot differ by a mirrored X axis.
vec3 flip_x(vec3 v) { return vec3(-v.x, v.yz); }

void vertex() {
	normal = flip_x(normalize(MODEL_NORMAL_MATRIX * NORMAL));
	// It casts no shadow in Unity.
	if (IN_SHADOW_PASS) {
		VERTEX = vec3(0.0);
	}
}

void fragment() {
	ALBEDO = write_color(read_color(_Color).rgb);
	SPECULAR = 0.0;
}

void light() {
	if (LIGHT_IS_DIRECTIONAL && DIFFUSE_LIGHT.r == 0.0) {
		float lit = clamp(dot(normalize(normal), flip_x(mat3(INV_VIEW_MATRIX) * LIGHT)), 0.0, 1.0);
		SPECULAR_LIGHT += read_color(_Color).rgb * (LIGHT_COLOR / PI * ceil(lit * _Steps) / _Steps);
	}
	// Unity has one main light. This tells later directional lights that it is done.
	if (LIGHT_IS_DIRECTIONAL) {
		DIFFUSE_LIGHT.r = 0.0001;
	}
}
