shader_type canvas_item;
render_mode unshaded;

uniform float _DisappearHeight : hint_range(-1.0, 1.0) = 1.0;
uniform float _DisappearWidth : hint_range(0.01, 0.5) = 0.1;

void fragment() {
	COLOR.a *= smoothstep(-_DisappearWidth / 2.0, _DisappearWidth / 2.0, _DisappearHeight - 0.5 + UV.y);
}
