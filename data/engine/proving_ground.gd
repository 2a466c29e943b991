## Makes Godot compile shaders and materials all the way down to GLSL. The errors go to the log.
extends SubViewport

var _model := MeshInstance3D.new()
var _rectangle := ColorRect.new()
var _camera := Camera3D.new()


func _init() -> void:
	size = Vector2i(4, 4)
	own_world_3d = true
	render_target_update_mode = UPDATE_DISABLED
	_model.mesh = QuadMesh.new()
	_model.position.z = -1.0
	_rectangle.size = size
	_camera.environment = Environment.new()
	_camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_DISABLED
	_camera.environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	for node: Node in [_model, _rectangle, _camera, DirectionalLight3D.new()]:
		add_child(node)
	_show(null, Shader.MODE_SPATIAL)


func compile(path: String) -> void:
	var resource := load(path)
	var material := resource as Material
	if resource is Shader:
		material = ShaderMaterial.new()
		(material as ShaderMaterial).shader = resource
	if material == null:
		push_error("%s does not load as a shader or a material." % path)
	while material != null:
		_compile_pass(material)
		material = material.next_pass
	# On Forward+ and Mobile, letting go of the resource here waits for its GLSL to compile.


func _compile_pass(material: Material) -> void:
	material.get_rid()
	var shader := (material as ShaderMaterial).shader if material is ShaderMaterial else null
	if shader == null:
		return
	# Compatibility compiles GLSL only when it draws.
	if RenderingServer.get_current_rendering_method() == "gl_compatibility":
		_show(material, shader.get_mode())
	render_target_update_mode = UPDATE_ONCE if _is_showing() else UPDATE_DISABLED
	RenderingServer.force_draw(false)
	_show(null, shader.get_mode())


func _is_showing() -> bool:
	return _model.visible or _rectangle.visible or _camera.environment.sky != null


func _show(material: Material, mode: Shader.Mode) -> void:
	_model.material_override = material if mode == Shader.MODE_SPATIAL else null
	_model.visible = _model.material_override != null
	_rectangle.material = material if mode == Shader.MODE_CANVAS_ITEM else null
	_rectangle.visible = _rectangle.material != null
	var sky: Sky = null
	if material != null and mode == Shader.MODE_SKY:
		sky = Sky.new()
		sky.radiance_size = Sky.RADIANCE_SIZE_32
		sky.sky_material = material
	_camera.environment.sky = sky
	_camera.environment.background_mode = Environment.BG_CLEAR_COLOR if sky == null else Environment.BG_SKY
