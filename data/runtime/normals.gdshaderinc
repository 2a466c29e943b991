// Written by shaderferry. The scene's normal at a place on the screen, in view space.

#if CURRENT_RENDERER == RENDERER_FORWARD_PLUS
uniform sampler2D normal_roughness_texture : hint_normal_roughness_texture, filter_nearest, repeat_disable;

vec3 scene_normal(sampler2D depth_in, vec2 uv_in, mat4 unproject_in) {
	return normalize(textureLod(normal_roughness_texture, uv_in, 0.0).xyz * 2.0 - 1.0);
}
#else
vec3 scene_point(sampler2D depth_in, vec2 uv_in, mat4 unproject_in) {
	vec4 point_in_view = unproject_in * vec4(uv_in * 2.0 - 1.0, mix(CLIP_SPACE_FAR, 1.0, textureLod(depth_in, uv_in, 0.0).r), 1.0);
	return point_in_view.xyz / point_in_view.w;
}

// The other renderers keep no normals, so this is the slope of the depth.
vec3 scene_normal(sampler2D depth_in, vec2 uv_in, mat4 unproject_in) {
	vec2 one_texel = 1.0 / vec2(textureSize(depth_in, 0));
	uv_in = (floor(uv_in / one_texel) + 0.5) * one_texel;
	vec3 point_in_view = scene_point(depth_in, uv_in, unproject_in);
	return normalize(cross(
			scene_point(depth_in, uv_in + vec2(0.0, one_texel.y), unproject_in) - point_in_view,
			scene_point(depth_in, uv_in + vec2(one_texel.x, 0.0), unproject_in) - point_in_view));
}
#endif
