## Everything that can be set on what a stage shows: the uniforms of each pass, instance uniforms, the project's
## globals and a sprite's texture.

const Stage := preload("stage.gd")
const SPRITE_TEXTURE := "_MainTex"
const FLOATS_IN: Dictionary[int, int] = {
	TYPE_VECTOR2: 2, TYPE_VECTOR3: 3, TYPE_VECTOR4: 4, TYPE_VECTOR2I: 2, TYPE_VECTOR3I: 3, TYPE_VECTOR4I: 4,
	TYPE_BASIS: 9, TYPE_PROJECTION: 16,
}


class Parameter:
	var info: Dictionary  # as in Object.get_property_list()
	var value: Variant
	var setters: Array[Callable] = []


var by_name: Dictionary[String, Parameter] = {}
var _renames: Dictionary


func _init(stage: Stage, renames: Dictionary) -> void:
	_renames = renames
	var material := stage.material
	while material is ShaderMaterial and (material as ShaderMaterial).shader != null:
		_add_uniforms(material as ShaderMaterial)
		_add_globals((material as ShaderMaterial).shader.code)
		material = material.next_pass
	for instance in stage.instances:
		_add_properties(instance, "instance_shader_parameters/")
	if stage.sprite != null:
		_add(SPRITE_TEXTURE, {"type": TYPE_OBJECT}, stage.sprite.texture, stage.sprite.set_texture)


## By its name in Unity or in Godot. Null if there is none.
func find(name: String) -> Parameter:
	return by_name.get(name, by_name.get(str(_renames.get(name, ""))))


func assign(parameter: Parameter, value: Variant) -> void:
	parameter.value = value
	for setter in parameter.setters:
		setter.call(value)


## The value that the user's text stands for, or null. A texture's path starts from `folder`.
static func parse(parameter: Parameter, text: String, folder: String) -> Variant:
	var type: int = parameter.info.type
	if type == TYPE_OBJECT:
		return _load_texture(text if text.is_absolute_path() else folder.path_join(text))
	var words := text.replace("true", "1").replace("false", "0").split(",")
	var numbers := PackedFloat32Array()
	for word in words:
		if word.strip_edges().is_valid_float():
			numbers.append(word.to_float())
	if numbers.size() == words.size():
		return _from_numbers(type, numbers)
	const UNKNOWN := Color(-1.0, 0.0, 0.0)
	if type == TYPE_COLOR and Color.from_string(text, UNKNOWN) != UNKNOWN:
		return Color.from_string(text, UNKNOWN)
	return null


static func expected_text(parameter: Parameter) -> String:
	var type: int = parameter.info.type
	if FLOATS_IN.has(type):
		return "%d numbers with commas between" % FLOATS_IN[type]
	var texts := {TYPE_OBJECT: "the path of an image", TYPE_COLOR: "a colour, as #ff8000, orange or 1,0.5,0",
			TYPE_BOOL: "true or false", TYPE_INT: "a number", TYPE_FLOAT: "a number"}
	return texts.get(type, "all of its numbers, with commas between")


static func _from_numbers(type: int, numbers: PackedFloat32Array) -> Variant:
	if type in [TYPE_BOOL, TYPE_INT, TYPE_FLOAT] and numbers.size() == 1:
		return type_convert(numbers[0], type)
	if type == TYPE_COLOR and numbers.size() in [3, 4]:
		return Color(numbers[0], numbers[1], numbers[2], numbers[3] if numbers.size() == 4 else 1.0)
	if FLOATS_IN.get(type) == numbers.size():
		return str_to_var("%s(%s)" % [type_string(type), ", ".join(Array(numbers))])
	if type >= TYPE_ARRAY:
		return numbers  # Godot fills any array from a flat list
	return null


static func _load_texture(path: String) -> Texture:
	if path.begins_with("res://"):
		return load(path)
	var image := Image.load_from_file(path) if FileAccess.file_exists(path) else null
	if image == null:
		return null
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)


func _add(name: String, info: Dictionary, value: Variant, setter: Callable) -> void:
	if not by_name.has(name):
		by_name[name] = Parameter.new()
		by_name[name].info = info
		by_name[name].value = value
	by_name[name].setters.append(setter)


func _add_uniforms(material: ShaderMaterial) -> void:
	_add_properties(material, "shader_parameter/")
	for name in by_name:
		if by_name[name].value == null:
			by_name[name].value = RenderingServer.shader_get_parameter_default(material.shader.get_rid(), name)


func _add_properties(object: Object, prefix: String) -> void:
	for info in object.get_property_list():
		var property: String = info.name
		if property.begins_with(prefix) and info.type != TYPE_NIL:
			var setter := func(value: Variant) -> void: object.set(property, value)
			_add(property.trim_prefix(prefix), info, object.get(property), setter)


## Godot does not list the globals that a shader reads.
func _add_globals(code: String) -> void:
	for found in RegEx.create_from_string(r"\bglobal\s+uniform\s+(?:\w+\s+)+(\w+)\s*[:;]").search_all(code):
		var name := found.get_string(1)
		var value: Variant = ProjectSettings.get_setting("shader_globals/" + name, {}).get("value")
		if value != null:
			var setter := func(changed: Variant) -> void: RenderingServer.global_shader_parameter_set(name, changed)
			_add(name, {"type": TYPE_OBJECT if value is String else typeof(value)}, value, setter)
