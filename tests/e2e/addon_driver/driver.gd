@tool
## Works the add-on's menu item and buttons, writes what it saw to seen.json, and closes the editor.
extends EditorPlugin

var _seen := {}
var _window: Variant


func _enter_tree() -> void:
	_drive.call_deferred()


func _drive() -> void:
	var folder := ProjectSettings.globalize_path("res://").path_join("..").simplify_path()
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(0.5).timeout
	var settings := EditorInterface.get_editor_settings()
	settings.set_setting("shaderferry/program", folder.path_join("nowhere"))
	_choose_menu_item("Convert Unity Shaders...")
	_seen.missing = {"status": _window.status.text, "can_locate": _window.locate_button.visible}

	_window.files_dropped.emit(PackedStringArray([folder.path_join("Unity é")]))
	settings.set_setting("shaderferry/program", folder.path_join("slow"))
	_window.convert_button.pressed.emit()
	while _window.progress.indeterminate:
		await get_tree().process_frame
	_seen.running = {"status": _window.status.text, "can_convert": not _window.convert_button.disabled}
	_window.cancel_button.pressed.emit()
	_seen.cancelled = _window.status.text

	settings.set_setting("shaderferry/program", OS.get_environment("SHADERFERRY"))
	_window.convert_button.pressed.emit()
	await _window.settled
	await _read_results()
	_window.get_texture().get_image().save_png(folder.path_join("window.png"))
	FileAccess.open(folder.path_join("seen.json"), FileAccess.WRITE).store_string(JSON.stringify(_seen))
	print("driver: done")
	get_tree().quit()


func _choose_menu_item(label: String) -> void:
	var editor := EditorInterface.get_base_control()
	for menu: PopupMenu in editor.find_children("*", "PopupMenu", true, false):
		for i in menu.item_count:
			if menu.get_item_text(i) == label:
				menu.index_pressed.emit(i)
	_window = editor.get_child(-1)


func _read_results() -> void:
	var tree: Tree = _window.results.tree
	var rows := tree.get_root().get_children()
	while rows.any(func(row: TreeItem) -> bool: return row.get_text(1) != "failed" and row.get_icon(0) == null):
		await get_tree().process_frame
	_seen.status = _window.status.text
	_seen.rows = rows.map(func(row: TreeItem) -> Array: return [row.get_text(0), row.get_text(1), _centre_of(row)])
	_seen.has_global = ProjectSettings.has_setting("shader_globals/_Wind")

	rows[1].select(0)
	tree.item_activated.emit()
	_seen.inspected = (EditorInterface.get_inspector().get_edited_object() as Resource).resource_path
	rows[0].get_child(0).select(0)
	var source: CodeEdit = _window.results.source_view
	_seen.source_line = source.get_line(source.get_caret_line()).strip_edges()
	await get_tree().create_timer(0.2).timeout


func _centre_of(row: TreeItem) -> Array:
	if row.get_icon(0) == null:
		return []
	var image := row.get_icon(0).get_image()
	var color := image.get_pixelv(Vector2(image.get_size()) / 2.0)
	return [roundi(color.r), roundi(color.g), roundi(color.b)]
