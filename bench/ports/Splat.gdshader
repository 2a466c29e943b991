shader_type spatial;
render_mode unshaded, fog_disabled;

uniform sampler2D _PartMap : filter_nearest;
uniform vec4 _PartMap_ST = vec4(1.0, 1.0, 0.0, 0.0);
uniform sampler2D _DetailMap : hint_default_black;
uniform vec4 _DetailMap_ST = vec4(1.0, 1.0, 0.0, 0.0);
uniform vec4 _RedPart : source_color = vec4(0.9, 0.45, 0.35, 1.0);
uniform vec4 _GreenPart : source_color = vec4(0.45, 0.75, 0.5, 1.0);
uniform vec4 _BluePart : source_color = vec4(0.4, 0.55, 0.85, 1.0);
uniform vec4 _BlackPart : source_color = vec4(0.9, 0.75, 0.4, 1.0);
uniform vec4 _RedDetail : source_color = vec4(0.92, 0.9, 0.85, 1.0);
uniform vec4 _GreenDetail : source_color = vec4(0.3, 0.3, 0.4, 1.0);
uniform vec4 _BlueDetail : source_color = vec4(0.9, 0.6, 0.3, 1.0);
uniform vec4 _SideShade : source_color = vec4(0.0, 0.0, 0.15, 1.0);
uniform vec4 _TopShade : source_color = vec4(0.5, 0.48, 0.4, 1.0);
uniform vec4 _FrontShade : source_color = vec4(0.3, 0.28, 0.25, 1.0);
uniform vec4 _LowBurn : source_color = vec4(0.93, 0.93, 0.97, 1.0);
uniform vec4 _HighBurn : source_color = vec4(1.0, 1.0, 1.0, 1.0);

varying vec2 part_uv;
varying vec2 detail_uv;
varying vec3 world_normal;
varying float height;

vec2 tiled(vec2 uv, vec4 st) { return uv * st.xy + vec2(st.z, 1.0 - st.y - st.w); }

void vertex() {
	part_uv = tiled(UV, _PartMap_ST);
	detail_uv = tiled(UV2, _DetailMap_ST);
	world_normal = normalize(MODEL_NORMAL_MATRIX * NORMAL);
	height = (MODEL_MATRIX * vec4(VERTEX, 1.0)).y;
}

void fragment() {
	vec3 part = texture(_PartMap, part_uv).rgb;
	vec3 color = _RedPart.rgb * part.r + _GreenPart.rgb * part.g + _BluePart.rgb * part.b;
	color += _BlackPart.rgb * (1.0 - part.r - part.g - part.b);

	vec3 detail = texture(_DetailMap, detail_uv).rgb;
	color = mix(mix(mix(color, _RedDetail.rgb, detail.r), _GreenDetail.rgb, detail.g), _BlueDetail.rgb, detail.b);

	vec3 facing = abs(world_normal);
	facing /= facing.x + facing.y + facing.z;
	color += _SideShade.rgb * facing.x + _TopShade.rgb * facing.y + _FrontShade.rgb * facing.z;
	ALBEDO = clamp(1.0 - (1.0 - color) / mix(_LowBurn.rgb, _HighBurn.rgb, height), 0.0, 1.0);
}
