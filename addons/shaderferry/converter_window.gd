@tool
## The add-on is a window of its own, because the editor copies whatever is dropped on its main one into the project.
extends Window

signal settled  # the results, or the reason for none, are on show

const Conversion := preload("conversion.gd")
const Form := preload("form.gd")
const Program := preload("program.gd")
const ProjectSync := preload("project_sync.gd")
const Results := preload("results.gd")

var form := Form.new()
var results := Results.new()
var status := Label.new()
var progress := ProgressBar.new()
var convert_button := Button.new()
var cancel_button := Button.new()
var locate_button := Button.new()

var _plugin: EditorPlugin
var _conversion := Conversion.new()
var _report_button := Button.new()
var _locator := EditorFileDialog.new()
var _input: String
var _output: String


func _init(plugin: EditorPlugin) -> void:
	_plugin = plugin
	hide()
	title = "Convert Unity Shaders"
	force_native = true
	transient = true
	close_requested.connect(hide)
	about_to_popup.connect(_look_for_program)
	files_dropped.connect(func(paths: PackedStringArray) -> void: form.input.text = paths[0])
	_conversion.progressed.connect(_on_progress)
	_conversion.finished.connect(_on_finished)
	_locator.access = EditorFileDialog.ACCESS_FILESYSTEM
	_locator.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILE
	_locator.file_selected.connect(_on_located)
	_lay_out()
	_show_busy(false)
	_report_button.hide()


func _lay_out() -> void:
	var actions := HBoxContainer.new()
	var buttons: Array[Array] = [[convert_button, "Convert", _convert], [cancel_button, "Cancel", _conversion.cancel],
			[locate_button, "Locate...", _locator.popup_file_dialog], [_report_button, "Full Report", _open_report]]
	for entry in buttons:
		var button: Button = entry[0]
		button.text = entry[1]
		button.size_flags_vertical = Control.SIZE_SHRINK_CENTER
		button.pressed.connect(entry[2] as Callable)
		actions.add_child(button)
	status.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	status.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	actions.add_child(status)
	results.size_flags_vertical = Control.SIZE_EXPAND_FILL

	var column := VBoxContainer.new()
	for control: Control in [form, actions, progress, results]:
		column.add_child(control)
	var panel := PanelContainer.new()
	panel.set_anchors_preset(Control.PRESET_FULL_RECT)
	panel.add_theme_stylebox_override("panel", EditorInterface.get_editor_theme().get_stylebox("panel", "AcceptDialog"))
	panel.add_child(column)
	for node: Node in [panel, _conversion, _locator]:
		add_child(node)


func _look_for_program() -> String:
	var program := Program.find()
	if program == "":
		status.text = Program.explain_missing()
	locate_button.visible = program == ""
	return program


func _on_located(path: String) -> void:
	Program.choose(path)
	status.text = ""
	_look_for_program()


func _convert() -> void:
	status.text = form.problem()
	var program := _look_for_program()
	if status.text != "":
		settled.emit()
		return
	_input = form.input_path()
	_output = form.output_path()
	results.clear()
	_report_button.hide()
	status.text = "Reading %s" % _input.get_file()
	_show_busy(true)
	_conversion.start(program, form.take_arguments())


func _show_busy(is_busy: bool) -> void:
	convert_button.disabled = is_busy
	cancel_button.visible = is_busy
	progress.visible = is_busy
	progress.indeterminate = true


func _on_progress(done: int, total: int) -> void:
	progress.indeterminate = false
	progress.max_value = total
	progress.value = done
	status.text = "Converted %d of %d" % [done, total]


func _on_finished(problem: String) -> void:
	var report: Variant = null
	if problem == "" and FileAccess.file_exists(_output.path_join("shaderferry-report.json")):
		report = JSON.parse_string(FileAccess.get_file_as_string(_output.path_join("shaderferry-report.json")))
	if report is Dictionary:
		cancel_button.hide()
		status.text = "Importing"
		await _take_in_files()
		var sources := _input if DirAccess.dir_exists_absolute(_input) else _input.get_base_dir()
		status.text = "%s. Double-click a row to open its port." % results.show_report(report as Dictionary, sources)
		_report_button.show()
	else:
		status.text = problem if problem != "" else "The program wrote no report. Is it shaderferry?"
		locate_button.visible = problem != Conversion.CANCELLED
	_show_busy(false)
	settled.emit()


## Materials load only once their globals are known and their textures are imported.
func _take_in_files() -> void:
	ProjectSync.adopt_new_settings(_plugin)
	var files := EditorInterface.get_resource_filesystem()
	while files.is_scanning():
		await get_tree().process_frame
	files.scan()
	await files.sources_changed


func _open_report() -> void:
	OS.shell_open(_output.path_join("shaderferry-report.html"))
