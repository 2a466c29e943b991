## Compiles each of the job's shaders and materials.
extends "job.gd"

const ProvingGround := preload("proving_ground.gd")


func run() -> void:
	var ground := ProvingGround.new()
	root.add_child(ground)
	await process_frame
	for path: String in job.items:
		errors.take()
		ground.compile(path)
		say({"item": path, "errors": errors.take()})
