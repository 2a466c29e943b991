shader_type canvas_item;
render_mode unshaded;

uniform vec4 _HitColor : source_color = vec4(1.0, 0.15, 0.1, 1.0);
uniform float _HitStage : hint_range(0.0, 1.0) = 0.0;

vec3 to_linear(vec3 c) { return mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045))); }
vec3 to_srgb(vec3 c) { return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, c * 12.92, lessThan(c, vec3(0.0031308))); }

void fragment() {
	vec4 color = texture(TEXTURE, UV);
	COLOR = vec4(to_srgb(mix(to_linear(color.rgb), to_linear(_HitColor.rgb), _HitStage)), color.a);
}
