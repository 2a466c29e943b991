shader_type canvas_item;
render_mode unshaded;

/** Flash */
uniform float _Flash : hint_range(0.0, 1.0) = 0.0;

varying vec4 tint;

vec3 srgb_to_linear(vec3 c) {
	return mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 c) {
	return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, c * 12.92, lessThan(c, vec3(0.0031308)));
}

vec4 srgb_to_linear(vec4 c) { return vec4(srgb_to_linear(c.rgb), c.a); }

void vertex() {
	tint = srgb_to_linear(COLOR);
}

void fragment() {
	vec4 color = srgb_to_linear(texture(TEXTURE, UV)) * tint;
	color.rgb = mix(color.rgb, vec3(1.0), _Flash);
	COLOR = vec4(linear_to_srgb(color.rgb), color.a);
}
