shader_type spatial;
render_mode unshaded, cull_front, fog_disabled;

/** Colour */
uniform vec4 _Color : source_color = vec4(1.0, 0.6, 0.3, 1.0);
/** Outline width */
uniform float _Outline : hint_range(0.0, 0.1) = 0.04;

#include "res://shaderferry/color.gdshaderinc"

void vertex() {
	VERTEX += NORMAL * _Outline;
	// It casts no shadow in Unity.
	if (IN_SHADOW_PASS) {
		VERTEX = vec3(0.0);
	}
}

void fragment() {
	ALBEDO = write_color(read_color(_Color).rgb * 0.1);
}
