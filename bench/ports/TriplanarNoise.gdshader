shader_type spatial;

uniform vec4 _BaseColor : source_color = vec4(0.5, 0.5, 0.5, 1.0);
uniform int _BLENDMODE : hint_enum("Normal:0", "Multiply:1", "Add:2", "Overlay:3") = 1;
uniform float _Smoothness : hint_range(0.0, 1.0) = 0.0;
uniform float _Metallic : hint_range(0.0, 1.0) = 0.0;
uniform sampler2D _SmallNoise : hint_default_white;
uniform float _SmallNoiseTiling = 1.0;
uniform float _SmallNoiseBlend : hint_range(0.0, 1.0) = 0.5;
uniform float _SmallNoisePower : hint_range(0.25, 8.0) = 0.5;
uniform sampler2D _LargeNoise : hint_default_white;
uniform float _LargeNoiseTiling = 1.0;
uniform float _LargeNoiseBlend : hint_range(0.0, 1.0) = 0.5;
uniform float _LargeNoisePower : hint_range(0.25, 8.0) = 0.5;

varying vec3 world_position;
varying vec3 world_normal;

vec3 triplanar(sampler2D map, vec3 p, vec3 normal, float sharpness) {
	vec3 weights = pow(abs(normal), vec3(sharpness));
	weights /= weights.x + weights.y + weights.z;
	return texture(map, vec2(p.z, -p.y)).rgb * weights.x + texture(map, -p.xz).rgb * weights.y
			+ texture(map, -p.xy).rgb * weights.z;
}

vec3 layer(vec3 base, vec3 top, float opacity) {
	vec3 blended = top;
	if (_BLENDMODE == 1) {
		blended = base * top;
	} else if (_BLENDMODE == 2) {
		blended = base + top;
	} else if (_BLENDMODE == 3) {
		blended = mix(1.0 - 2.0 * (1.0 - base) * (1.0 - top), 2.0 * base * top, step(base, vec3(0.5)));
	}
	return mix(base, blended, opacity);
}

void vertex() {
	world_position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	world_normal = MODEL_NORMAL_MATRIX * NORMAL;
}

void fragment() {
	vec3 normal = normalize(world_normal);
	vec3 small = triplanar(_SmallNoise, world_position * _SmallNoiseTiling, normal, _SmallNoisePower);
	vec3 large = triplanar(_LargeNoise, world_position * _LargeNoiseTiling, normal, _LargeNoisePower);
	ALBEDO = layer(layer(_BaseColor.rgb, small, _SmallNoiseBlend), large, _LargeNoiseBlend);
	METALLIC = ALBEDO.r * _Metallic;
	ROUGHNESS = 1.0 - ALBEDO.r * _Smoothness;
}
