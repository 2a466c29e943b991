## What pictures and the live window share: a stage, and the job's settings for what is on it.
extends "job.gd"

const Parameters := preload("parameters.gd")
const Stage := preload("stage.gd")

var stage: Stage
var parameters: Parameters


## Lets a material that is in no project, and so was never imported, use the images beside it.
class PlainImages extends ResourceFormatLoader:
	func _get_recognized_extensions() -> PackedStringArray:
		return ["png", "jpg", "jpeg", "tga", "bmp", "webp"]

	func _handles_type(type: StringName) -> bool:
		return type == &"Texture2D" or type == &"Texture"

	func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
		var image := Image.load_from_file(path)
		if image == null:
			return ERR_FILE_CANT_OPEN
		return ImageTexture.create_from_image(image)


func run() -> void:
	var background: String = job.background
	if background != "" and Color.from_string(background, Color.RED) != Color.from_string(background, Color.BLUE):
		refuse("--background takes a colour, as #202030 or black")
		return
	var loader := PlainImages.new()
	ResourceLoader.add_resource_format_loader(loader)
	stage = Stage.new(Vector2i(int(job.width), int(job.height)), background)
	root.add_child(stage)
	current_scene = stage
	@warning_ignore("redundant_await")
	await perform()
	ResourceLoader.remove_resource_format_loader(loader)


## Does the job, once there is a stage.
func perform() -> void:
	pass


## Ends the run because of something that the user asked for.
func refuse(reason: String) -> void:
	say({"refusal": reason})


func present(item: Dictionary, shape: String) -> void:
	var problem := stage.present(item, shape)
	if problem != "" and job.is_single:
		refuse(problem)
	elif problem != "":
		push_error(problem)
	parameters = Parameters.new(stage, item.renames as Dictionary)


## Applies --set.
func apply_settings() -> void:
	for setting: Array in job.settings:
		var value: Variant = value_for(str(setting[0]), str(setting[1]))
		if value != null:
			parameters.assign(parameters.find(str(setting[0])), value)


## Null if there is no such parameter, which is fine among many materials and an error for a single one.
func value_for(name: String, text: String) -> Variant:
	var parameter := parameters.find(name)
	if parameter == null:
		if job.is_single and not errors.has_any():
			refuse("there is no parameter %s. There are: %s" % [name, ", ".join(parameters.by_name.keys())])
		return null
	var value: Variant = Parameters.parse(parameter, text, str(job.folder))
	if value == null:
		refuse("%s takes %s, not '%s'" % [name, Parameters.expected_text(parameter), text])
	return value
