@tool
## The input, the output and the options. They are remembered for each project.
extends GridContainer

const MEMORY := "shaderferry"
## A label, a flag, and the choices with the flag's value for each. The first choice is the program's default.
const CHOICES: Array[Array] = [
	["Shader type", "--type", {"Chosen from the source": "", "Spatial (3D)": "spatial", "Canvas item (2D)": "canvas_item",
			"Sky": "sky"}],
	["Unity's colour space", "--color-space", {"From the project's settings": "", "Linear": "linear", "Gamma": "gamma"}],
	["Mirrored axis", "--mirror", {"X, as for the same FBX or glTF file": "", "Z": "z", "None": "none"}],
]

var input := LineEdit.new()
var output := LineEdit.new()

var _menus: Array[OptionButton] = []
var _visual := CheckBox.new()
var _force := CheckBox.new()
var _picker := EditorFileDialog.new()


func _init() -> void:
	columns = 2
	input.placeholder_text = "Drop a Unity project, folder, package or file on this window"
	input.size_flags_horizontal = SIZE_EXPAND_FILL
	_picker.access = EditorFileDialog.ACCESS_FILESYSTEM
	_picker.file_mode = EditorFileDialog.FILE_MODE_OPEN_ANY
	_picker.add_filter("*.shader, *.shadergraph, *.ShaderGraph, *.mat, *.unitypackage", "Unity shaders and packages")
	_picker.file_selected.connect(input.set_text)
	_picker.dir_selected.connect(input.set_text)
	var browse := Button.new()
	browse.text = "Browse..."
	browse.pressed.connect(_picker.popup_file_dialog)
	browse.add_child(_picker)
	_add_row("From Unity", [input, browse])
	output.size_flags_horizontal = SIZE_EXPAND_FILL
	_add_row("Into the folder", [output])
	for choice in CHOICES:
		var menu := OptionButton.new()
		menu.size_flags_horizontal = SIZE_EXPAND_FILL
		for label: String in choice[2]:
			menu.add_item(label)
		_menus.append(menu)
		_add_row(str(choice[0]), [menu])
	_visual.text = "Keep graphs as VisualShader nodes"
	_force.text = "Replace files that I edited"
	_add_row("", [_visual, _force])
	_recall()


func input_path() -> String:
	return ProjectSettings.globalize_path(input.text.strip_edges().trim_prefix("\"").trim_suffix("\""))


func output_path() -> String:
	return ProjectSettings.globalize_path("res://".path_join(output.text.strip_edges().trim_prefix("res://")))


## Empty if the form can be run.
func problem() -> String:
	if not FileAccess.file_exists(input_path()) and not DirAccess.dir_exists_absolute(input_path()) or input.text == "":
		return "Choose or drop a Unity project, folder, package or file."
	var folder := output.text.strip_edges().trim_prefix("res://")
	if folder.is_absolute_path() or ".." in folder.split("/"):
		return "The output folder must be inside this project, such as res://unity."
	return ""


## Also remembers the form.
func take_arguments() -> PackedStringArray:
	var arguments := PackedStringArray(["-o", output_path()])
	for i in CHOICES.size():
		var value: String = CHOICES[i][2].values()[_menus[i].selected]
		if value != "":
			arguments.append_array([CHOICES[i][1], value])
	if _visual.button_pressed:
		arguments.append("--visual")
	if _force.button_pressed:
		arguments.append("--force")
	_force.button_pressed = false  # it loses work, so it is asked for each time
	var selections := _menus.map(func(menu: OptionButton) -> int: return menu.selected)
	EditorInterface.get_editor_settings().set_project_metadata(MEMORY, "form",
			{"input": input.text, "output": output.text, "menus": selections, "visual": _visual.button_pressed})
	return arguments + PackedStringArray(["--", input_path()])


func _recall() -> void:
	var saved: Dictionary = EditorInterface.get_editor_settings().get_project_metadata(MEMORY, "form", {})
	input.text = saved.get("input", "")
	output.text = saved.get("output", "res://unity")
	_visual.button_pressed = saved.get("visual", false)
	for i: int in saved.get("menus", []).size():
		_menus[i].selected = saved.menus[i]


func _add_row(title: String, controls: Array[Control]) -> void:
	var label := Label.new()
	label.text = title
	var row := HBoxContainer.new()
	row.size_flags_horizontal = SIZE_EXPAND_FILL
	for control in controls:
		row.add_child(control)
	add_child(label)
	add_child(row)
