## Drives the converted materials as a game would: by their Unity property names, and through the autoload
## ShaderFerry, which the conversion adds.
extends Node3D

const MAX_IMPACTS := 8

var _impacts := PackedVector4Array()
var _impact_count := 0
var _random := RandomNumberGenerator.new()

@onready var _ripple: ShaderMaterial = ($Ripple as MeshInstance3D).material_override


func _ready() -> void:
	_random.seed = 7
	_impacts.resize(MAX_IMPACTS)
	_swing($Sprites/Dissolve as CanvasItem, "_DissolveStrength", 1.0, 0.0, 3.0)
	_swing($Sprites/Wipe as CanvasItem, "_DisappearHeight", 0.7, -0.6, 3.5)
	_swing($Sprites/Eyebrows as CanvasItem, "_Anger", -0.7, 0.7, 1.5)
	_repeat(_hit, 1.3)
	_repeat(_drop_stone, 4.0)
	_repeat(_drop_rain, 0.35)


func _process(delta: float) -> void:
	($Rock as Node3D).rotate_y(0.3 * delta)


## Tweens a parameter there and back, for ever.
func _swing(item: CanvasItem, parameter: String, first: float, last: float, seconds: float) -> void:
	var material := item.material as ShaderMaterial
	var set_value := func(value: float) -> void: material.set_shader_parameter(parameter, value)
	var tween := create_tween().set_loops().set_trans(Tween.TRANS_SINE)
	tween.tween_method(set_value, first, last, seconds)
	tween.tween_method(set_value, last, first, seconds)


func _repeat(action: Callable, seconds: float) -> void:
	var tween := create_tween().set_loops()
	tween.tween_callback(action)
	tween.tween_interval(seconds)


func _hit() -> void:
	var material := ($Sprites/HitFlash as CanvasItem).material
	create_tween().tween_property(material, "shader_parameter/_HitStage", 0.0, 0.6).from(1.0)


## Positions are in Unity's UVs, as the shaders' own maths is: (0, 0) is the bottom left.
func _drop_stone() -> void:
	_ripple.set_shader_parameter("_Centre", Vector2(0.5, 0.5))
	_ripple.set_shader_parameter("_ImpactTime", ShaderFerry.time)


func _drop_rain() -> void:
	var place := Vector2(_random.randf_range(0.1, 0.9), _random.randf_range(0.1, 0.9))
	_impacts[_impact_count % MAX_IMPACTS] = Vector4(place.x, place.y, ShaderFerry.time, 0.0)
	_impact_count += 1
	ShaderFerry.set_global("_Impacts", _impacts)
	ShaderFerry.set_global("_ImpactCount", float(mini(_impact_count, MAX_IMPACTS)))
