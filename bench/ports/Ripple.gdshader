shader_type spatial;
render_mode unshaded, fog_disabled;

uniform sampler2D _Surface : source_color, hint_default_white;
uniform vec2 _Centre = vec2(0.5, 0.5);
uniform float _ImpactTime = -1000.0;
uniform float _RingFrequency = 60.0;
uniform float _WaveSpeed = 0.25;
uniform float _Amplitude = 0.02;
uniform float _Damping = 2.0;
uniform float _MaxRadius = 0.5;

void fragment() {
	vec2 offset = UV - vec2(_Centre.x, 1.0 - _Centre.y);
	float reach = length(offset);
	float age = max(TIME - _ImpactTime, 0.0);
	float front = age * _WaveSpeed;
	float wave = sin((reach - front) * _RingFrequency) * step(reach, front);
	float fade = exp(-age * _Damping) * max(1.0 - reach / _MaxRadius, 0.0);
	ALBEDO = texture(_Surface, UV + offset / reach * wave * fade * _Amplitude).rgb;
}
