@tool
## The report as a list, failures first. Selecting a row shows its place in the Unity source, and activating it opens
## the port.
extends VSplitContainer

const Thumbnails := preload("thumbnails.gd")
const STATUSES: Array[String] = ["failed", "approximate", "exact"]
const COLORS: Dictionary[String, String] = {"failed": "error_color", "approximate": "warning_color", "exact": "success_color"}
const ICONS: Dictionary[String, String] = {"error": "StatusError", "warning": "StatusWarning", "note": "NodeInfo"}

var tree := Tree.new()
var source_view := CodeEdit.new()

var _thumbnails := Thumbnails.new()
var _source_folder: String


func _init() -> void:
	tree.columns = 2
	tree.hide_root = true
	tree.select_mode = Tree.SELECT_ROW
	tree.size_flags_vertical = SIZE_EXPAND_FILL
	tree.size_flags_stretch_ratio = 2.0
	tree.set_column_expand(1, false)
	tree.set_column_custom_minimum_width(1, roundi(120.0 * EditorInterface.get_editor_scale()))
	tree.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	tree.item_selected.connect(_show_source)
	tree.item_activated.connect(_open_port)
	source_view.editable = false
	source_view.gutters_draw_line_numbers = true
	source_view.highlight_current_line = true
	source_view.size_flags_vertical = SIZE_EXPAND_FILL
	source_view.hide()
	for node: Node in [tree, source_view, _thumbnails]:
		add_child(node)


func clear() -> void:
	_thumbnails.forget()
	tree.clear()
	source_view.hide()


## Lists the report, whose sources are relative to `source_folder`, and returns its totals.
func show_report(report: Dictionary, source_folder: String) -> String:
	clear()
	_source_folder = source_folder
	var top := tree.create_item()
	for diagnostic: Dictionary in report.diagnostics:
		_add_diagnostic(top, {}, diagnostic)
	var totals := PackedStringArray()
	for status in STATUSES:
		var assets: Array = report.assets.filter(func(asset: Dictionary) -> bool: return asset.status == status)
		totals.insert(0, "%d %s" % [assets.size(), status])
		for asset: Dictionary in assets:
			_add_asset(top, asset)
	return ", ".join(totals)


func _add_asset(top: TreeItem, asset: Dictionary) -> void:
	var row := top.create_child()
	row.set_text(0, str(asset.source))
	row.set_icon_max_width(0, roundi(48.0 * EditorInterface.get_editor_scale()))
	row.set_text(1, str(asset.status))
	row.set_custom_color(1, get_theme_color(COLORS[asset.status], "Editor"))
	row.set_metadata(0, {"asset": asset, "diagnostic": {}})
	row.collapsed = asset.status == "exact"
	for diagnostic: Dictionary in asset.diagnostics:
		_add_diagnostic(row, asset, diagnostic)
	if asset.has("material"):
		_thumbnails.request(str(asset.material), asset.get("type") == "canvas_item", row)


func _add_diagnostic(parent: TreeItem, asset: Dictionary, diagnostic: Dictionary) -> void:
	var place := PackedStringArray([diagnostic.file] if diagnostic.has("file") else [])
	if diagnostic.has("node"):
		place.append("Node %s" % diagnostic.node)
	elif diagnostic.has("line"):
		place.append("Line %d" % diagnostic.line)
	place.append(str(diagnostic.message))
	var row := parent.create_child()
	row.set_text(0, ": ".join(place))
	row.set_autowrap_mode(0, TextServer.AUTOWRAP_WORD_SMART)
	row.set_tooltip_text(0, "For more, run: shaderferry explain %s" % diagnostic.id)
	row.set_icon(0, get_theme_icon(ICONS[diagnostic.severity], "EditorIcons"))
	row.set_metadata(0, {"asset": asset, "diagnostic": diagnostic})


func _show_source() -> void:
	var data: Dictionary = tree.get_selected().get_metadata(0)
	var diagnostic: Dictionary = data.diagnostic
	var path := _source_folder.path_join(str(diagnostic.get("file", data.asset.get("source", ""))))
	source_view.visible = diagnostic.has("line") and not diagnostic.has("node") and FileAccess.file_exists(path)
	if source_view.visible:
		source_view.text = FileAccess.get_file_as_string(path)
		source_view.set_caret_line(int(diagnostic.line) - 1)
		source_view.center_viewport_to_caret.call_deferred()


func _open_port() -> void:
	var asset: Dictionary = tree.get_selected().get_metadata(0).asset
	if asset.has("material"):
		EditorInterface.select_file(str(asset.material))
		for path: String in asset.shaders.slice(0, 1) + [asset.material]:
			EditorInterface.edit_resource(load(path))
	elif FileAccess.file_exists(_source_folder.path_join(str(asset.get("source", "")))):
		OS.shell_show_in_file_manager(_source_folder.path_join(str(asset.source)))
