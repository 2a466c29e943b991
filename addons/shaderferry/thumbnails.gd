@tool
## Gives rows of a tree a picture of their material. The editor draws those for meshes; it has none for 2D materials,
## so these are drawn here, one a frame.
extends SubViewport

var _sprite := TextureRect.new()
var _rows: Dictionary[String, TreeItem] = {}  # by material
var _waiting: Array[String] = []


func _init() -> void:
	size = Vector2i(64, 64)
	transparent_bg = true
	render_target_update_mode = UPDATE_DISABLED
	_sprite.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	_sprite.size = size
	add_child(_sprite)


func forget() -> void:
	_rows.clear()


func request(path: String, is_2d: bool, row: TreeItem) -> void:
	_rows[path] = row
	if not is_2d:
		EditorInterface.get_resource_previewer().queue_resource_preview(path, self, "_deliver", null)
		return
	_waiting.append(path)
	if _waiting.size() == 1:
		_draw_waiting()


func _draw_waiting() -> void:
	while not _waiting.is_empty():
		_sprite.material = load(_waiting[0])
		var fallback := EditorInterface.get_editor_theme().get_icon("DefaultProjectIcon", "EditorIcons")
		_sprite.texture = _sprite.material.get_meta("sprite_texture", fallback) if _sprite.material != null else null
		await get_tree().process_frame  # in which the sprite redraws itself
		render_target_update_mode = UPDATE_ONCE
		await RenderingServer.frame_post_draw
		_deliver(_waiting[0], ImageTexture.create_from_image(get_texture().get_image()), null, null)
		_waiting.pop_front()


func _deliver(path: String, picture: Texture2D, _small: Texture2D, _data: Variant) -> void:
	if picture != null and _rows.has(path):
		_rows[path].set_icon(0, picture)
