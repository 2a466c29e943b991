## A control for a parameter, chosen by its type and hint.

const Parameters := preload("parameters.gd")


## `changed` gets each new value.
static func control_for(parameter: Parameters.Parameter, changed: Callable) -> Control:
	var value: Variant = parameter.value
	var hint: int = parameter.info.get("hint", PROPERTY_HINT_NONE)
	var hint_words := str(parameter.info.get("hint_string", "")).split(",")
	match parameter.info.type:
		TYPE_BOOL:
			var box := CheckBox.new()
			box.button_pressed = bool(value)
			box.toggled.connect(changed)
			return box
		TYPE_INT when hint == PROPERTY_HINT_ENUM:
			return _choice(int(value), hint_words, changed)
		TYPE_INT, TYPE_FLOAT:
			return _number(float(value), hint_words if hint == PROPERTY_HINT_RANGE else PackedStringArray(),
					parameter.info.type == TYPE_INT, changed)
		TYPE_COLOR:
			var picker := ColorPickerButton.new()
			picker.color = value if value is Color else Color.BLACK
			picker.custom_minimum_size.y = 28.0
			picker.color_changed.connect(changed)
			return picker
		TYPE_VECTOR2, TYPE_VECTOR3, TYPE_VECTOR4:
			return _vector(parameter, changed)
		TYPE_OBJECT:
			return _texture(parameter, changed)
	var field := LineEdit.new()
	field.placeholder_text = "Numbers, with commas"
	field.text_submitted.connect(_on_text.bind(parameter, changed))
	return field


static func _on_text(text: String, parameter: Parameters.Parameter, changed: Callable) -> void:
	var value: Variant = Parameters.parse(parameter, text, "")
	if value != null:
		changed.call(value)


static func _choice(value: int, entries: PackedStringArray, changed: Callable) -> Control:
	var menu := OptionButton.new()
	var number := -1
	for entry in entries:
		number = entry.get_slice(":", 1).to_int() if entry.contains(":") else number + 1
		menu.add_item(entry.get_slice(":", 0))
		menu.set_item_metadata(-1, number)
		if number == value:
			menu.select(menu.item_count - 1)
	menu.item_selected.connect(func(index: int) -> void: changed.call(menu.get_item_metadata(index)))
	return menu


## With `limits`, it has a slider too.
static func _number(value: float, limits: PackedStringArray, is_whole: bool, changed: Callable) -> Control:
	var row := HBoxContainer.new()
	var box := SpinBox.new()
	box.step = 1.0 if is_whole else 0.001
	box.custom_arrow_step = 1.0 if is_whole else 0.1
	box.allow_greater = true
	box.allow_lesser = true
	if limits.size() >= 2:
		var slider := HSlider.new()
		slider.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		slider.size_flags_vertical = Control.SIZE_SHRINK_CENTER
		box.min_value = limits[0].to_float()
		box.max_value = limits[1].to_float()
		box.share(slider)
		row.add_child(slider)
	else:
		box.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	box.value = value
	box.value_changed.connect(changed)
	row.add_child(box)
	return row


static func _vector(parameter: Parameters.Parameter, changed: Callable) -> Control:
	var row := HBoxContainer.new()
	var type: int = parameter.info.type
	parameter.value = type_convert(parameter.value, type)
	for i in Parameters.FLOATS_IN[type]:
		var on_number := func(number: float) -> void:
			var vector: Variant = parameter.value
			vector[i] = number
			changed.call(vector)
		var field := _number(float(parameter.value[i]), [], false, on_number)
		field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		row.add_child(field)
	return row


static func _texture(parameter: Parameters.Parameter, changed: Callable) -> Control:
	var button := Button.new()
	button.text = "Choose an image..."
	var dialog := FileDialog.new()
	dialog.access = FileDialog.ACCESS_FILESYSTEM
	dialog.file_mode = FileDialog.FILE_MODE_OPEN_FILE
	dialog.filters = ["*.png, *.jpg, *.jpeg, *.tga, *.bmp, *.webp, *.exr, *.hdr ; Images"]
	dialog.use_native_dialog = true
	dialog.file_selected.connect(_on_text.bind(parameter, changed))
	button.add_child(dialog)
	button.pressed.connect(dialog.popup_file_dialog)
	return button
