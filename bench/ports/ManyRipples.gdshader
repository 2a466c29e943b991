shader_type spatial;
render_mode unshaded, fog_disabled;

uniform sampler2D _Surface : source_color, hint_default_white;
uniform float _RingFrequency = 60.0;
uniform float _WaveSpeed = 0.25;
uniform float _Damping = 2.0;
uniform float _Amplitude = 0.02;
uniform float _Shine : hint_range(0.0, 1.0) = 0.25;
global uniform float _ImpactCount;
uniform vec4 _Impacts[8];

void fragment() {
	float height = 0.0;
	for (int i = 0; i < int(_ImpactCount); i++) {
		float reach = distance(vec2(UV.x, 1.0 - UV.y), _Impacts[i].xy);
		float age = max(TIME - _Impacts[i].z, 0.0);
		float front = age * _WaveSpeed;
		height += sin(_RingFrequency * (reach - front)) * exp(-_Damping * age) * step(reach, front);
	}
	ALBEDO = texture(_Surface, UV + vec2(height, -height) * _Amplitude).rgb + height * _Shine;
}
