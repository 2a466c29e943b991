## Takes pairs of materials after "--", and prints for each pair the least time that a frame takes with either, and
## the mean difference of their pictures in levels of 255. The two take turns, to share any noise.
extends SceneTree

const ROUNDS: int = 9
const FRAMES: int = 4
const SIDE: int = 1024

var _viewport: SubViewport = SubViewport.new()
var _model: MeshInstance3D = MeshInstance3D.new()
var _sprite: TextureRect = TextureRect.new()


func _initialize() -> void:
	Engine.time_scale = 0
	_viewport.size = Vector2i(SIDE, SIDE)
	_viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	_model.mesh = SphereMesh.new()
	_model.position.z = -0.8
	_sprite.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	_sprite.size = Vector2(SIDE, SIDE)
	for node: Node in [_model, _sprite, Camera3D.new(), DirectionalLight3D.new()]:
		_viewport.add_child(node)
	root.add_child(_viewport)
	await process_frame
	RenderingServer.global_shader_parameter_set("_ImpactCount", 8.0)

	var paths: PackedStringArray = OS.get_cmdline_user_args()
	var figures: Array[Array] = []
	for first: int in range(0, paths.size(), 2):
		figures.append(await _compare([load(paths[first]), load(paths[first + 1])]))
	print("frame times: ", JSON.stringify(figures))
	quit()


func _compare(materials: Array[ShaderMaterial]) -> Array[float]:
	var best: Array[float] = [INF, INF]
	var pictures: Array[Image] = [null, null]
	for turn: int in 2 * ROUNDS:
		var index: int = turn % 2
		_show(materials[index])
		await process_frame
		_draw_frames(1)
		var start: int = Time.get_ticks_usec()
		pictures[index] = _draw_frames(FRAMES)
		best[index] = minf(best[index], (Time.get_ticks_usec() - start) / 1e6 / FRAMES)
	return [best[0], best[1], pictures[0].compute_image_metrics(pictures[1], false)["mean"]]


func _show(material: ShaderMaterial) -> void:
	var is_2d: bool = material.shader.get_mode() == Shader.MODE_CANVAS_ITEM
	_viewport.disable_3d = is_2d
	_sprite.visible = is_2d
	if is_2d:
		_sprite.material = material
		_sprite.texture = material.get_meta("sprite_texture", GradientTexture2D.new())
	else:
		_model.material_override = material


func _draw_frames(count: int) -> Image:
	for frame: int in count:
		RenderingServer.force_draw(false)
	return _viewport.get_texture().get_image()  # waits for them
