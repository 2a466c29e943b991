## Prints the least time that a frame takes with each material named after "--". They take turns, to share any noise.
extends SceneTree

const ROUNDS: int = 5
const FRAMES: int = 6


func _initialize() -> void:
	var viewport: SubViewport = SubViewport.new()
	viewport.size = Vector2i(1024, 1024)
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var model: MeshInstance3D = MeshInstance3D.new()
	model.mesh = SphereMesh.new()
	model.position.z = -0.8
	for node: Node in [model, Camera3D.new(), DirectionalLight3D.new()]:
		viewport.add_child(node)
	root.add_child(viewport)
	await process_frame

	var paths: PackedStringArray = OS.get_cmdline_user_args()
	var materials: Array = Array(paths).map(ResourceLoader.load)
	var best: Dictionary[String, float] = {}
	for turn: int in ROUNDS * paths.size():
		var index: int = turn % paths.size()
		model.material_override = materials[index]
		_draw_frames(viewport, 2)
		var start: int = Time.get_ticks_usec()
		_draw_frames(viewport, FRAMES)
		var seconds: float = (Time.get_ticks_usec() - start) / 1e6 / FRAMES
		best[paths[index]] = minf(seconds, best.get(paths[index], INF))
	print("frame times: ", JSON.stringify(best))
	quit()


func _draw_frames(viewport: SubViewport, count: int) -> void:
	for frame: int in count:
		RenderingServer.force_draw(false)
	viewport.get_texture().get_image()  # waits for them
