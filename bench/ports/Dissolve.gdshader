shader_type canvas_item;
render_mode unshaded;

uniform sampler2D _Noise : filter_linear_mipmap, repeat_enable;
uniform float _DissolveStrength : hint_range(0.0, 1.0) = 0.5;

varying vec4 tint;

vec3 to_linear(vec3 c) { return mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045))); }
vec3 to_srgb(vec3 c) { return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, c * 12.92, lessThan(c, vec3(0.0031308))); }

void vertex() {
	tint = vec4(to_linear(COLOR.rgb), COLOR.a);
}

void fragment() {
	vec4 color = texture(TEXTURE, UV);
	float noise = dot(texture(_Noise, UV).rgb, vec3(1.0 / 3.0));
	vec3 burn = step(abs(noise - _DissolveStrength), 0.025) * vec3(0.0, 0.4, 0.4);
	COLOR.rgb = to_srgb(max(to_linear(color.rgb) - burn, 0.0) * tint.rgb);
	COLOR.a = color.a * step(noise, _DissolveStrength) * tint.a;
}
