## The autoload ShaderFerry: what scripts need in order to drive shaders that were ported from Unity.
extends Node

## The shaders' clock, Unity's [code]_Time.y[/code], as of the last drawn frame. Use it for the time of an impact.
var time: float = 0.0

var _mirror: Vector3 = Vector3.ONE
var _rollover: float = ProjectSettings.get_setting("rendering/limits/time/time_rollover_secs")
var _arrays: Dictionary[StringName, Variant] = {}
var _array_users: Dictionary[StringName, Array] = {}
var _tracked: Array[WeakRef] = []


func _init() -> void:
	match ProjectSettings.get_setting("shaderferry/mirror", "x"):
		"x":
			_mirror.x = -1.0
		"z":
			_mirror.z = -1.0
	RenderingServer.frame_pre_draw.connect(_advance_clock)


## A position or direction, in world or object space, as a ported shader expects it.
func to_unity(vector: Vector3) -> Vector3:
	return vector * _mirror


## The same for a [code]float4[/code].
func to_unity4(vector: Vector3, w: float = 1.0) -> Vector4:
	var mirrored: Vector3 = to_unity(vector)
	return Vector4(mirrored.x, mirrored.y, mirrored.z, w)


## A mesh or screen UV as a ported shader expects it: with V running upwards.
func to_unity_uv(uv: Vector2) -> Vector2:
	return Vector2(uv.x, 1.0 - uv.y)


## A transform as a ported shader's [code]float4x4[/code] expects it.
func to_unity_matrix(transform: Transform3D) -> Projection:
	var mirror: Transform3D = Transform3D(Basis.from_scale(_mirror))
	return Projection(mirror * transform * mirror)


## Sets a parameter on every pass of a material.
func set_parameter(material: Material, parameter: StringName, value: Variant) -> void:
	while material != null:
		if material is ShaderMaterial:
			(material as ShaderMaterial).set_shader_parameter(parameter, value)
		material = material.next_pass


## Unity's [code]Shader.SetGlobal…[/code], arrays included. Godot has no global arrays, so an array goes to each
## converted material that declares it, and to those given to [method track].
func set_global(parameter: StringName, value: Variant) -> void:
	var setting: String = "shaderferry/global_arrays/" + parameter
	if not ProjectSettings.has_setting(setting):
		RenderingServer.global_shader_parameter_set(parameter, value)
		return
	if not _array_users.has(parameter):
		var paths: Array = Array(ProjectSettings.get_setting(setting))
		_array_users[parameter] = paths.filter(ResourceLoader.exists).map(ResourceLoader.load)
	_arrays[parameter] = value
	for material: Material in _array_users[parameter]:
		set_parameter(material, parameter, value)
	_tracked.assign(_tracked.filter(func(reference: WeakRef) -> bool: return reference.get_ref() != null))
	for reference: WeakRef in _tracked:
		set_parameter(reference.get_ref(), parameter, value)


## Lets a duplicate of a converted material receive global arrays too.
func track(material: Material) -> void:
	_tracked.append(weakref(material))
	for parameter: StringName in _arrays:
		set_parameter(material, parameter, _arrays[parameter])


## Unity's [code]EnableKeyword[/code] and [code]DisableKeyword[/code], for a keyword given to [code]--switch[/code].
func set_keyword(material: ShaderMaterial, keyword: String, is_enabled: bool) -> void:
	var bit: int = _keyword_bit(material, keyword)
	if bit == 0:
		return
	var variants: Array = material.get_meta("_keyword_variants")
	var old_mask: int = material.get_meta("_keyword_mask")
	var mask: int = old_mask | bit if is_enabled else old_mask & ~bit
	material.set_meta("_keyword_mask", mask)
	_change_variant(material, variants[old_mask], variants[mask])


func is_keyword_enabled(material: ShaderMaterial, keyword: String) -> bool:
	return (material.get_meta("_keyword_mask", 0) & _keyword_bit(material, keyword)) != 0


func _keyword_bit(material: ShaderMaterial, keyword: String) -> int:
	var keywords: PackedStringArray = material.get_meta("_keywords", PackedStringArray())
	if not keywords.has(keyword):
		push_error("%s cannot switch %s. Convert with --switch %s." % [material.resource_path, keyword, keyword])
		return 0
	return 1 << keywords.find(keyword)


## Takes over only what the two variants differ in, so that values which scripts have set stay.
func _change_variant(material: ShaderMaterial, old: ShaderMaterial, new: ShaderMaterial) -> void:
	material.shader = new.shader
	material.render_priority = new.render_priority
	for uniform: Dictionary in new.shader.get_shader_uniform_list():
		var value: Variant = new.get_shader_parameter(uniform.name)
		var old_value: Variant = old.get_shader_parameter(uniform.name)
		if value != null and (typeof(value) != typeof(old_value) or value != old_value):
			material.set_shader_parameter(uniform.name, value)
	if new.next_pass == null or old.next_pass == null or material.next_pass == null:
		material.next_pass = new.next_pass.duplicate() if new.next_pass != null else null
	else:
		material.next_pass = material.next_pass.duplicate()  # a duplicate of the material shares its passes
		_change_variant(material.next_pass, old.next_pass, new.next_pass)


func _advance_clock() -> void:
	time = fmod(time + get_process_delta_time(), _rollover)
