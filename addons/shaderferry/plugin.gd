@tool
extends EditorPlugin

const ConverterWindow := preload("converter_window.gd")
const Program := preload("program.gd")
const MENU_ITEM := "Convert Unity Shaders..."

var _window: ConverterWindow


func _enter_tree() -> void:
	Program.register_setting()
	add_tool_menu_item(MENU_ITEM, _open)


func _exit_tree() -> void:
	remove_tool_menu_item(MENU_ITEM)
	if _window != null:
		_window.queue_free()


func _open() -> void:
	if _window == null:
		_window = ConverterWindow.new(self)
		EditorInterface.get_base_control().add_child(_window)
	_window.popup_centered(Vector2(980.0, 680.0) * EditorInterface.get_editor_scale())
