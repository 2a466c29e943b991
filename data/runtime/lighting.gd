@tool
extends Node
## Written by shaderferry. Gives the sun and the ambient light to shaders that read them where Godot shows neither,
## such as in vertex(). It is an autoload, and needs no setup.

## Set this to choose the sun. Otherwise it is the brightest visible DirectionalLight3D.
var sun: DirectionalLight3D

var _suns: Array[DirectionalLight3D] = []
var _sent: Dictionary[StringName, Vector4] = {}
var _baked_sky: Sky
var _sky_colors: Array[Color] = []


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(_on_node_removed)
	for node: Node in get_tree().root.find_children("*", "DirectionalLight3D", true, false):
		_on_node_added(node)
	RenderingServer.frame_pre_draw.connect(_update)


## Measures the sky's light again. Call it after changing a sky's material.
func refresh_sky() -> void:
	_baked_sky = null


func _on_node_added(node: Node) -> void:
	if node is DirectionalLight3D:
		_suns.append(node as DirectionalLight3D)


func _on_node_removed(node: Node) -> void:
	if node is DirectionalLight3D:
		_suns.erase(node as DirectionalLight3D)


func _brightest_sun() -> DirectionalLight3D:
	var scene: Node = get_tree().edited_scene_root if Engine.is_editor_hint() else get_tree().current_scene
	var best: DirectionalLight3D = null
	var best_rank: Vector2 = -Vector2.INF
	for light: DirectionalLight3D in _suns:
		# Previews and the editor have suns of their own, so one in the scene at hand comes first.
		var is_in_scene: bool = scene != null and scene.is_ancestor_of(light)
		if not is_in_scene and light.get_world_3d() != get_viewport().find_world_3d():
			continue
		var rank: Vector2 = Vector2(1.0 if is_in_scene else 0.0, light.light_energy)
		if light.is_visible_in_tree() and light.sky_mode != DirectionalLight3D.SKY_MODE_SKY_ONLY and rank > best_rank:
			best = light
			best_rank = rank
	return best


func _update() -> void:
	var light: DirectionalLight3D = sun if is_instance_valid(sun) and sun.is_inside_tree() else _brightest_sun()
	var direction: Vector3 = light.global_basis.z.normalized() if light else Vector3.UP
	_send(&"shaderferry_light_direction", Vector4(direction.x, direction.y, direction.z, 0.0))
	_send_color(&"shaderferry_light_color", light.light_color.srgb_to_linear() * light.light_energy if light else Color.BLACK)
	var ambient: Array[Color] = _ambient(_environment(light.get_viewport() if light else get_viewport()))
	_send_color(&"shaderferry_ambient_up", ambient[0])
	_send_color(&"shaderferry_ambient_side", ambient[1])
	_send_color(&"shaderferry_ambient_down", ambient[2])


func _environment(viewport: Viewport) -> Environment:
	var camera: Camera3D = viewport.get_camera_3d()
	if camera and camera.environment:
		return camera.environment
	var world: World3D = viewport.find_world_3d()
	return world.environment if world.environment else world.fallback_environment


## The linear ambient light from above, from the side and from below.
func _ambient(environment: Environment) -> Array[Color]:
	var flat: Color = RenderingServer.get_default_clear_color().srgb_to_linear()
	if environment == null:
		return [flat, flat, flat]
	var source: Environment.AmbientSource = environment.ambient_light_source
	var own: Color = environment.ambient_light_color.srgb_to_linear() * environment.ambient_light_energy
	var shows_sky: bool = source == Environment.AMBIENT_SOURCE_BG and environment.background_mode == Environment.BG_SKY
	if environment.sky and (shows_sky or source == Environment.AMBIENT_SOURCE_SKY):
		var mixed: Array[Color] = []
		for color: Color in _measure_sky(environment.sky):
			mixed.append(own.lerp(color * environment.background_energy_multiplier, environment.ambient_light_sky_contribution))
		return mixed
	if source == Environment.AMBIENT_SOURCE_DISABLED:
		flat = Color.BLACK
	elif source != Environment.AMBIENT_SOURCE_BG:
		flat = own
	elif environment.background_mode == Environment.BG_COLOR:
		flat = environment.background_color.srgb_to_linear() * environment.background_energy_multiplier
	return [flat, flat, flat]


func _measure_sky(sky: Sky) -> Array[Color]:
	if sky == _baked_sky:
		return _sky_colors
	# There is no picture until the sky has been drawn once.
	var panorama: Image = RenderingServer.sky_bake_panorama(sky.get_rid(), 1.0, true, Vector2i(8, 5))
	if panorama == null:
		return [Color.BLACK, Color.BLACK, Color.BLACK]
	_baked_sky = sky
	_sky_colors.clear()
	for row: int in [0, 2, 4]:
		var sum: Color = Color.BLACK
		for column: int in 8:
			sum += panorama.get_pixel(column, row)
		_sky_colors.append(sum / 8.0)
	return _sky_colors


func _send_color(parameter: StringName, color: Color) -> void:
	_send(parameter, Vector4(color.r, color.g, color.b, 1.0))


func _send(parameter: StringName, value: Vector4) -> void:
	if _sent.get(parameter) != value and ProjectSettings.has_setting("shader_globals/" + parameter):
		_sent[parameter] = value
		RenderingServer.global_shader_parameter_set(parameter, value)
