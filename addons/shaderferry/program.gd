@tool
## Where the shaderferry program is.

const SETTING := "shaderferry/program"
const MISSING := ("This add-on runs the shaderferry program, which was not found%s. Download it for your system, "
		+ "then choose it with the Locate button, put it on PATH, or put it in the add-on's folder.")


static func register_setting() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.add_property_info({"name": SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE})


static func choose(path: String) -> void:
	EditorInterface.get_editor_settings().set_setting(SETTING, path)


## Empty if there is none.
static func find() -> String:
	if _chosen() != "":
		return _chosen() if FileAccess.file_exists(_chosen()) else ""
	var is_windows := OS.get_name() == "Windows"
	var folders := OS.get_environment("PATH").split(";" if is_windows else ":", false)
	folders.insert(0, ProjectSettings.globalize_path("res://addons/shaderferry"))
	for folder in folders:
		var path := folder.path_join("shaderferry.exe" if is_windows else "shaderferry")
		if FileAccess.file_exists(path):
			return path
	return ""


static func explain_missing() -> String:
	return MISSING % ("" if _chosen() == "" else " at " + _chosen())


static func _chosen() -> String:
	return EditorInterface.get_editor_settings().get_setting(SETTING)
