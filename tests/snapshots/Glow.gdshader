shader_type spatial;

/** Colour */
uniform vec4 _Color : source_color = vec4(1.0, 0.5, 0.0, 1.0);
/** Speed */
uniform float _Speed : hint_range(0.0, 10.0) = 2.0;

#include "res://shaderferry/color.gdshaderinc"

void fragment() {
	// Bands climb the object.
	float band = fract((INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).y - TIME * _Speed);
	ALBEDO = write_color(vec3(0.1));
	ROUGHNESS = 0.2;
	EMISSION = write_color(read_color(_Color).rgb * band);
}
