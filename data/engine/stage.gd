## The scene in which a material is shown: a shape, a sun, soft light from a sky, bloom, and a backdrop that gives
## transparency, refraction and depth effects something to work on.
extends WorldEnvironment

const Shapes := preload("shapes.gd")
const FIELD_OF_VIEW := 30.0
const SHAPE_DISTANCE := 2.3
const CUBE_DISTANCE := 3.5
const BACKDROP_GAP := 1.2

var viewport := SubViewport.new()
var material: Material
var instances: Array[Node] = []  # the MeshInstance3Ds that have the material
var sprite: TextureRect
var rig := Node3D.new()  # turn it to orbit

var _furniture := Node3D.new()
var _surroundings := Environment.new()
var _camera := Camera3D.new()
var _backdrop := MeshInstance3D.new()
var _daylight := Sky.new()
var _subject := Node.new()
var _sprite_texture := Shapes.sprite()


## `background` is a colour's name or code, or empty for checkers.
func _init(size: Vector2i, background: String) -> void:
	viewport.size = size
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	_daylight.sky_material = ProceduralSkyMaterial.new()
	_daylight.radiance_size = Sky.RADIANCE_SIZE_32
	_surroundings.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_surroundings.ambient_light_color = Color(0.42, 0.45, 0.5)
	_surroundings.reflected_light_source = Environment.REFLECTION_SOURCE_SKY
	_surroundings.glow_enabled = true
	_surroundings.glow_blend_mode = Environment.GLOW_BLEND_MODE_SCREEN

	var wall := StandardMaterial3D.new()
	wall.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	wall.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	wall.albedo_texture = Shapes.checkers() if background.is_empty() else null
	wall.albedo_color = Color.from_string(background, Color.WHITE)
	wall.uv1_scale = Vector3(6.0, 6.0, 1.0)
	_backdrop.mesh = QuadMesh.new()
	_backdrop.material_override = wall
	_backdrop.scale = Vector3.ONE * 20.0
	_backdrop.position.z = -BACKDROP_GAP

	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-45.0, -30.0, 0.0)
	_camera.far = 100.0
	rig.add_child(_camera)
	rig.add_child(_backdrop)
	_furniture.add_child(rig)
	_furniture.add_child(sun)
	viewport.add_child(_furniture)
	viewport.add_child(_subject)
	add_child(viewport)


## Shows an item of the job. Returns what is wrong with the request, or nothing.
func present(item: Dictionary, shape: String) -> String:
	_clear()
	var resource := ResourceLoader.load(str(item.resource), "", ResourceLoader.CACHE_MODE_REPLACE_DEEP)
	if resource is PackedScene:
		_present_scene(resource as PackedScene)
		return ""
	material = resource as Material
	if resource is Shader:
		material = ShaderMaterial.new()
		(material as ShaderMaterial).shader = resource
	if material == null:
		push_error("%s does not load as a shader or a material." % item.resource)
	elif item.host != "":
		_present_effect(load(str(item.host)) as PackedScene)
	elif _mode() == Shader.MODE_SKY:
		_present_sky()
	elif _mode() == Shader.MODE_CANVAS_ITEM:
		_present_sprite()
	elif _mode() != Shader.MODE_SPATIAL:
		return "a particle or fog shader cannot be previewed by itself. Preview a scene that uses it."
	elif shape == "sprite":
		return "%s is for meshes, so it cannot be shown on a sprite" % item.label
	else:
		return _present_mesh(shape)
	return ""


func zoom(factor: float) -> void:
	_camera.position.z = clampf(_camera.position.z * factor, 0.2, 10.0)


func _mode() -> Shader.Mode:
	if material is ShaderMaterial and (material as ShaderMaterial).shader != null:
		return (material as ShaderMaterial).shader.get_mode()
	if material.get_class().ends_with("SkyMaterial"):
		return Shader.MODE_SKY
	return Shader.MODE_CANVAS_ITEM if material is CanvasItemMaterial else Shader.MODE_SPATIAL


func _clear() -> void:
	for child in _subject.get_children():
		child.free()
	material = null
	instances = []
	sprite = null
	_surroundings.sky = _daylight
	_surroundings.background_mode = Environment.BG_COLOR
	environment = _surroundings
	_furniture.show()
	_backdrop.visible = true
	_camera.make_current()
	_camera.fov = FIELD_OF_VIEW
	_look(Vector2.ZERO, SHAPE_DISTANCE)


func _look(degrees: Vector2, distance: float) -> void:
	rig.rotation_degrees = Vector3(degrees.x, degrees.y, 0.0)
	_camera.position.z = distance


func _present_mesh(shape: String) -> String:
	var node: Node3D
	if shape.is_absolute_path():
		node = Shapes.model(shape)
		if node == null:
			return "%s is not a glTF file with a mesh in it" % shape
		_look(Vector2(-15.0, 25.0), SHAPE_DISTANCE)
	else:
		node = _instance_of(shape)
		if shape == "cube":
			_look(Vector2(-25.0, 35.0), CUBE_DISTANCE)
		elif shape == "plane":
			_look(Vector2.ZERO, 0.5 / tan(deg_to_rad(FIELD_OF_VIEW / 2.0)))
			node.scale.x = viewport.size.aspect()  # so it fills the view
	_subject.add_child(node)
	instances = _subject.find_children("*", "MeshInstance3D", true, false)
	for instance: MeshInstance3D in instances:
		instance.material_override = material
	return ""


func _instance_of(shape: String) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = Shapes.mesh(shape)
	return instance


func _present_sprite() -> void:
	sprite = TextureRect.new()
	sprite.texture = material.get_meta("sprite_texture", _sprite_texture)
	sprite.material = material
	sprite.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	sprite.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	sprite.set_anchors_preset(Control.PRESET_FULL_RECT)
	_subject.add_child(sprite)


func _present_sky() -> void:
	_surroundings.sky = _daylight.duplicate()
	_surroundings.sky.sky_material = material
	_surroundings.background_mode = Environment.BG_SKY
	_backdrop.visible = false
	_camera.fov = 90.0


## An image effect or a decal, over some plain objects.
func _present_effect(host: PackedScene) -> void:
	for prop: Array in [["cube", Vector3(0.0, -0.8, 0.0), Color.LIGHT_GRAY], ["sphere", Vector3(-0.6, 0.2, 0.0), Color.CORAL],
			["sphere", Vector3(0.7, 0.2, -0.4), Color.CORNFLOWER_BLUE]]:
		var instance := _instance_of(str(prop[0]))
		var paint := StandardMaterial3D.new()
		paint.albedo_color = prop[2]
		instance.material_override = paint
		instance.position = prop[1]
		_subject.add_child(instance)
	_subject.add_child(host.instantiate())
	_look(Vector2(-25.0, 0.0), CUBE_DISTANCE)


## A 2D scene, or one with a camera, is shown as it is. Any other is set on the stage.
func _present_scene(packed: PackedScene) -> void:
	var scene := packed.instantiate()
	_subject.add_child(scene)
	viewport.msaa_3d = ProjectSettings.get_setting("rendering/anti_aliasing/quality/msaa_3d")
	if scene is CanvasItem or not scene.find_children("*", "Camera3D", true, false).is_empty():
		_furniture.hide()
		_camera.clear_current()
		environment = null
