## The live window: the stage beside a control for each parameter. It reloads when a file that it shows changes, and
## when shaderferry rewrites the job's status file, which it does after converting a saved source again.
extends "preview_job.gd"

const Controls := preload("controls.gd")
const Shapes := preload("shapes.gd")
const SECONDS_BETWEEN_LOOKS := 0.3

var _shape: String
var _changes: Dictionary[String, Variant] = {}  # what the user has set, which outlasts a reload
var _rows := VBoxContainer.new()
var _status := Label.new()


func perform() -> void:
	_shape = job.shape
	_build_window()
	await draw_after(float(job.time))
	RenderingServer.render_loop_enabled = true
	Engine.time_scale = 1.0
	Engine.max_fps = 60
	auto_accept_quit = false
	var timer := Timer.new()
	var seen: Array[String] = [""]
	timer.timeout.connect(func() -> void:
		var now := _fingerprint()
		if now != seen[0]:
			seen[0] = now
			_reload())
	timer.timeout.emit()
	root.add_child(timer)
	timer.start(SECONDS_BETWEEN_LOOKS)
	await root.close_requested


func _build_window() -> void:
	root.title = "%s - shaderferry" % job.items[0].label
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	root.size = Vector2i(1100, 680)
	var view := SubViewportContainer.new()
	view.stretch = true
	view.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	view.gui_input.connect(_on_view_input)

	var shapes := OptionButton.new()
	for name: String in Shapes.MESH_NAMES + ([_shape] if _shape.is_absolute_path() else []):
		shapes.add_item(name.get_file())
		shapes.set_item_metadata(-1, name)
		if name == _shape:
			shapes.select(shapes.item_count - 1)
	shapes.item_selected.connect(func(index: int) -> void:
		_shape = shapes.get_item_metadata(index)
		_reload())
	_status.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_status.add_theme_color_override("font_color", Color("ffb86b"))

	var column := VBoxContainer.new()
	for control: Control in [shapes, _status, _rows]:
		column.add_child(control)
	var margin := MarginContainer.new()
	margin.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	for side: String in ["left", "right", "top", "bottom"]:
		margin.add_theme_constant_override("margin_" + side, 10)
	margin.add_child(column)
	var panel := ScrollContainer.new()
	panel.custom_minimum_size.x = 420.0
	panel.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	panel.add_child(margin)

	var halves := HSplitContainer.new()
	halves.set_anchors_preset(Control.PRESET_FULL_RECT)
	halves.add_child(view)
	halves.add_child(panel)
	stage.add_child(halves)
	stage.viewport.reparent(view)


func _on_view_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion != null and motion.button_mask != 0:
		stage.rig.rotation.x = clampf(stage.rig.rotation.x - motion.relative.y * 0.01, -PI / 2.0, PI / 2.0)
		stage.rig.rotation.y -= motion.relative.x * 0.01
	var click := event as InputEventMouseButton
	if click != null and click.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		stage.zoom(0.95 if click.button_index == MOUSE_BUTTON_WHEEL_UP else 1.05)


func _fingerprint() -> String:
	var paths: Array[String] = [str(job.items[0].resource)]
	var digest := FileAccess.get_md5(str(job.status))
	for path in paths:
		digest += FileAccess.get_md5(path)
		for dependency in ResourceLoader.get_dependencies(path):
			var file := dependency.get_slice("::", dependency.get_slice_count("::") - 1)
			if not file in paths and file.get_extension() in ["tres", "gdshader", "gdshaderinc"]:
				paths.append(file)
	return digest


func _reload() -> void:
	var orbit := stage.rig.rotation
	errors.take()
	present(job.items[0] as Dictionary, _shape)
	apply_settings()
	job.is_single = false  # from now on, a parameter that an edit removed is no reason to stop
	if orbit != Vector3.ZERO:
		stage.rig.rotation = orbit
	for row in _rows.get_children():
		row.queue_free()
	for name in parameters.by_name:
		_add_row(name, parameters.by_name[name])
	var problems := errors.take()
	var lines := problems.map(func(error: Dictionary) -> String: return error.message)
	_status.text = "\n".join([FileAccess.get_file_as_string(str(job.status))] + lines).strip_edges()
	_status.visible = not _status.text.is_empty()
	say({"errors": problems, "parameters": parameters.by_name.keys()})


func _add_row(name: String, parameter: Parameters.Parameter) -> void:
	if _changes.has(name):
		parameters.assign(parameter, _changes[name])
	var label := Label.new()
	label.text = name
	_rows.add_child(label)
	_rows.add_child(Controls.control_for(parameter, func(value: Variant) -> void:
		_changes[name] = value
		parameters.assign(parameter, value)))
