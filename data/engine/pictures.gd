## Draws each item of the job. A single one goes to the output folder, as picture.png or as frames of plain RGB.
## Of many, each answer holds a thumbnail: a PNG file in Base64.
extends "preview_job.gd"

const Comparison := preload("comparison.gd")
const SCENE_STEP := 1.0 / 50.0  # the --fixed-fps that we are started with
const BLENDED_TYPES: Array[int] = [TYPE_INT, TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3, TYPE_VECTOR4, TYPE_COLOR]

var _time := 0.0


func perform() -> void:
	var screenshot: Image
	if job.beside != "":
		screenshot = Image.load_from_file(str(job.beside))
		if screenshot == null:
			refuse("cannot read the image %s" % job.beside)
			return
		stage.viewport.size = screenshot.get_size()
	for item: Dictionary in job.items:
		errors.take()
		present(item, str(job.shape))
		apply_settings()
		var answer := {"item": item}
		for frame: int in job.frames:
			var image := await _draw_frame(frame, str(item.resource).get_extension() == "tscn")
			if screenshot != null:
				var comparison := Comparison.new(screenshot, image)
				image = comparison.picture
				answer.comparison = {"close": comparison.close_share, "mean": comparison.mean_difference}
			if job.is_animation:
				FileAccess.open(str(job.output).path_join("%d.rgb" % frame), FileAccess.WRITE).store_buffer(image.get_data())
				say({"frame": frame})
			elif job.is_single:
				image.save_png(str(job.output).path_join("picture.png"))
			else:
				answer.thumbnail = Marshalls.raw_to_base64(image.save_png_to_buffer())
		answer.errors = errors.take()
		say(answer)


func _draw_frame(frame: int, is_scene: bool) -> Image:
	var frames: float = job.frames
	var time: float = job.time
	if job.tweens.is_empty():
		time += frame / frames * float(job.duration)
	for tween: Array in job.tweens:
		_set_between(str(tween[0]), str(tween[1]), str(tween[2]), frame / maxf(frames - 1.0, 1.0))
	if is_scene:
		await _play_until(time)
	await draw_after(time - _time)
	_time = time
	var image := stage.viewport.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	return image


func _set_between(name: String, first: String, last: String, share: float) -> void:
	var from: Variant = value_for(name, first)
	var to: Variant = value_for(name, last)
	if typeof(from) not in BLENDED_TYPES and from != null:
		refuse("--tween takes a number, a vector or a colour, and %s is none of these" % name)
	elif from != null and to != null:
		parameters.assign(parameters.find(name), lerp(from, to, share))


## A scene's scripts and tweens need each frame on the way, though only the last is drawn.
func _play_until(time: float) -> void:
	stage.viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	Engine.time_scale = 1.0
	while _time + SCENE_STEP / 2.0 < time:
		await RenderingServer.frame_post_draw
		_time += SCENE_STEP
	Engine.time_scale = 0.0
	RenderingServer.render_loop_enabled = false
	stage.viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
