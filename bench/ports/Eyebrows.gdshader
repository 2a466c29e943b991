shader_type canvas_item;
render_mode unshaded;

uniform float _Anger : hint_range(-1.0, 1.0) = 0.5;

void fragment() {
	float brow = 1.0 - abs(_Anger) + _Anger * abs(UV.x - 0.5);
	COLOR.a *= step(1.0 - UV.y, brow);
}
