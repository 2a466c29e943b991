## Loads every script of the project, and ends with status 1 if one has an error.
extends SceneTree

const ErrorLog := preload("../data/engine/error_log.gd")


func _initialize() -> void:
	var errors := ErrorLog.new()
	OS.add_logger(errors)
	_load_scripts("res://")
	OS.remove_logger(errors)
	quit(0 if errors.take().is_empty() else 1)


func _load_scripts(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			load(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		_load_scripts(folder.path_join(child))
