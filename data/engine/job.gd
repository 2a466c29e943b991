## What the scripts that shaderferry runs in the user's Godot share. The job comes in a JSON file, and the answers go
## back as marked lines on the error stream, which Godot never buffers.
extends SceneTree

const ErrorLog := preload("error_log.gd")

var job: Dictionary
var errors := ErrorLog.new()


func _initialize() -> void:
	job = JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	Engine.print_error_messages = true
	Engine.time_scale = 0.0  # so that only draw_after() moves TIME
	RenderingServer.render_loop_enabled = false
	root.disable_3d = true
	root.title = "shaderferry"
	await process_frame
	OS.add_logger(errors)
	say({"renderer": RenderingServer.get_current_rendering_method()})
	@warning_ignore("redundant_await")
	await run()
	say({"finished": true})
	OS.remove_logger(errors)
	quit()


## Does the job.
func run() -> void:
	pass


func say(message: Dictionary) -> void:
	printerr("shaderferry: ", JSON.stringify(message))


## Draws a frame whose TIME is `seconds` later than the last one's.
func draw_after(seconds: float) -> void:
	await process_frame
	await process_frame  # nodes that were just added have now had a whole frame
	RenderingServer.force_draw(false, seconds)
