@tool
## The program adds shader globals, autoloads and a section of its own to project.godot. The running editor must hear
## of them, or it would refuse the shaders and then save its own settings over the new ones.


static func adopt_new_settings(plugin: EditorPlugin) -> void:
	var file := ConfigFile.new()
	if file.load("res://project.godot") != OK:
		return
	for name in _new_keys(file, "shader_globals"):
		var entry: Dictionary = file.get_value("shader_globals", name)
		var type := ClassDB.class_get_integer_constant("RenderingServer", "GLOBAL_VAR_TYPE_" + str(entry.type).to_upper())
		ProjectSettings.set_setting("shader_globals/" + name, entry)
		RenderingServer.global_shader_parameter_add(name, type, null if entry.value is String else entry.value)
	for key in _keys(file, "shaderferry"):
		ProjectSettings.set_setting("shaderferry/" + key, file.get_value("shaderferry", key))
	for name in _new_keys(file, "autoload"):
		plugin.add_autoload_singleton(name, str(file.get_value("autoload", name)).trim_prefix("*"))
	ProjectSettings.save()


static func _keys(file: ConfigFile, section: String) -> PackedStringArray:
	return file.get_section_keys(section) if file.has_section(section) else PackedStringArray()


static func _new_keys(file: ConfigFile, section: String) -> PackedStringArray:
	var keys := PackedStringArray()
	for key in _keys(file, section):
		if not ProjectSettings.has_setting(section.path_join(key)):
			keys.append(key)
	return keys
