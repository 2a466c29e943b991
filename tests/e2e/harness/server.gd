## The Godot side of the tests. Each line of standard input names a job file, and each job prints one answer.
## The tests swap whole projects in and out of res://, so that one process serves them all.
extends SceneTree

const ErrorLog := preload("../../../data/engine/error_log.gd")
const ProvingGround := preload("../../../data/engine/proving_ground.gd")

var _log := ErrorLog.new()
var _ground := ProvingGround.new()
var _time := 0.0
var _settings := ConfigFile.new()
var _autoloads: Array[Node] = []
var _loaded: Dictionary[String, Resource] = {}  # held, so that a second picture of a shader compiles nothing


func _initialize() -> void:
	OS.add_logger(_log)
	RenderingServer.render_loop_enabled = false
	Engine.time_scale = 0.0  # Forward+ and Mobile still draw some frames unasked, which must not move TIME
	root.add_child(_ground)
	await process_frame
	RenderingServer.viewport_set_update_mode(root.get_viewport_rid(), RenderingServer.VIEWPORT_UPDATE_DISABLED)
	_log.take()
	while true:
		var path := OS.read_string_from_stdin().strip_edges()
		if path.is_empty():
			break
		var job: Dictionary = str_to_var(FileAccess.get_file_as_string(path))
		if job.is_new_project:
			_loaded.clear()
			_settings = ConfigFile.new()
			_settings.load("res://project.tested")
		_add_globals()
		var answer: Dictionary = _compile(job) if job.has("compile") else await _render(job)
		_remove_globals()
		answer.errors = _log.take()
		answer.renderer = RenderingServer.get_current_rendering_method()
		print("answer: ", JSON.stringify(answer))
	OS.remove_logger(_log)
	quit()


func _section(name: String) -> PackedStringArray:
	return _settings.get_section_keys(name) if _settings.has_section(name) else PackedStringArray()


func _add_globals() -> void:
	for name in _section("shader_globals"):
		var entry: Dictionary = _settings.get_value("shader_globals", name)
		var value: Variant = entry.value
		if value is String:
			value = null if value == "" else load(str(value))
		ProjectSettings.set_setting("shader_globals/" + name, entry)
		var type := "GLOBAL_VAR_TYPE_" + str(entry.type).to_upper()
		RenderingServer.global_shader_parameter_add(name, ClassDB.class_get_integer_constant("RenderingServer", type), value)


func _remove_globals() -> void:
	for name in _section("shader_globals"):
		ProjectSettings.set_setting("shader_globals/" + name, null)
		RenderingServer.global_shader_parameter_remove(name)


func _add_autoloads() -> void:
	ProjectSettings.set_setting("shaderferry/mirror", null)
	for name in _section("shaderferry"):
		ProjectSettings.set_setting("shaderferry/" + name, _settings.get_value("shaderferry", name))
	for name in _section("autoload"):
		var path := str(_settings.get_value("autoload", name)).trim_prefix("*")
		var script: GDScript = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		var node: Node = script.new()
		node.name = name
		root.add_child(node)
		_autoloads.append(node)


func _compile(job: Dictionary) -> Dictionary:
	_loaded.clear()
	var by_path := {}
	for path: String in job.compile:
		_ground.compile(path)
		by_path[path] = _log.take()
	return {"compiled": by_path}


func _render(job: Dictionary) -> Dictionary:
	_add_autoloads()
	var scene: Node = _build(job.scene)
	root.add_child(scene)
	current_scene = scene
	var viewport: SubViewport = scene.get_child(0)
	var globals: Dictionary = _build(job.globals)
	for name: String in globals:
		if not name in _section("shader_globals"):
			push_error("The project has no shader global named %s." % name)
		RenderingServer.global_shader_parameter_set(name, globals[name])
	if job.script != "":
		await _run_script(str(job.script), viewport)
	for frame: int in job.frames:
		await process_frame
		await process_frame
		# TIME is the sum of the frames' steps, and a step may be negative.
		var time: float = job.time
		RenderingServer.force_draw(false, time - _time)
		_time = time
	var image := viewport.get_texture().get_image()
	image.convert(Image.FORMAT_RGBAF)
	FileAccess.open(str(job.pixels), FileAccess.WRITE).store_buffer(image.get_data())
	scene.free()
	for node in _autoloads:
		node.free()
	_autoloads.clear()
	return {}


func _run_script(code: String, viewport: SubViewport) -> void:
	var script := GDScript.new()
	script.source_code = code
	if script.reload() == OK:
		var instance: Object = script.new()
		await instance.call("run", viewport)


## Turns each dictionary with an "@" key into the object that it describes.
func _build(data: Variant) -> Variant:
	if data is Array:
		var items: Array = data
		return items.map(_build)
	if data is not Dictionary:
		return data
	var fields := {}
	for key: Variant in data:
		fields[key] = _build(data[key])
	if not fields.has("@"):
		return fields
	var arguments: Array = fields.arguments
	var object: Object = callv("_make_%s" % fields["@"], arguments)
	for property: String in fields.properties:
		if not property in object and not property.contains("/"):
			push_error("%s has no property named %s." % [object.get_class(), property])
		object.set(property, fields.properties[property])
	for child: Node in fields.children:
		(object as Node).add_child(child)
	return object


func _make_class(name: String) -> Object:
	return ClassDB.instantiate(name)


func _make_resource(path: String) -> Object:
	_loaded[path] = load(path)
	if _loaded[path] is PackedScene:
		return (_loaded[path] as PackedScene).instantiate()
	return _loaded[path]


func _make_material(path: String, parameters: Dictionary) -> Material:
	var source := _make_resource(path)
	if source is Shader:
		var wrapper := ShaderMaterial.new()
		wrapper.shader = source
		source = wrapper
	var unused := parameters.duplicate()
	var material := _copy_passes(source as Material, parameters, unused)
	if not unused.is_empty():
		push_error("%s has no parameter named %s." % [path, unused.keys()[0]])
	return material


func _copy_passes(source: Material, parameters: Dictionary, unused: Dictionary) -> Material:
	if source == null:
		return null
	var material: Material = source.duplicate()
	material.next_pass = _copy_passes(source.next_pass, parameters, unused)
	for property in material.get_property_list():
		var name := str(property.name).trim_prefix("shader_parameter/")
		if parameters.has(name):
			material.set(str(property.name), parameters[name])
			unused.erase(name)
	return material


func _make_mesh(arrays: Array, format: int) -> Mesh:
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, format)
	return mesh


func _make_texture(shape: String, size: Vector2i, layers: Array, is_float: bool, has_mipmaps: bool) -> Texture:
	var format := Image.FORMAT_RGBAF if is_float else Image.FORMAT_RGBA8
	var images: Array[Image] = []
	for layer: String in layers:
		images.append(Image.create_from_data(size.x, size.y, false, format, Marshalls.base64_to_raw(layer)))
		if has_mipmaps:
			images[-1].generate_mipmaps()
	if shape == "2d":
		return ImageTexture.create_from_image(images[0])
	if shape == "3d":
		var volume := ImageTexture3D.new()
		volume.create(format, size.x, size.y, images.size(), false, images)
		return volume
	var layered: ImageTextureLayered = ClassDB.instantiate("Cubemap" if shape == "cube" else "Texture2DArray")
	layered.create_from_images(images)
	return layered


func _make_sprite(texture: Texture2D, size: Vector2) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture = texture
	sprite.position = size / 2.0
	sprite.scale = size / texture.get_size()
	return sprite
