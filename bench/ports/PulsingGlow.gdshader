shader_type spatial;

uniform vec4 _GlowColour : source_color, color_conversion_disabled = vec4(0.0, 4.0, 4.0, 1.0);
uniform float _PulseSpeed = 4.0;
uniform float _GlowMin = 0.2;
uniform float _GlowMax = 1.0;

void fragment() {
	ALBEDO = vec3(0.01);
	ROUGHNESS = 0.5;
	EMISSION = _GlowColour.rgb * mix(_GlowMin, _GlowMax, sin(TIME * _PulseSpeed) * 0.5 + 0.5);
}
