## Lays the job's pictures out as one, with a label under each.
extends "job.gd"

const LARGEST_SIDE := 8192.0
const GAP := 6.0
const LABEL_HEIGHT := 22.0


func run() -> void:
	var count: int = job.cells.size()
	var columns := ceili(sqrt(count))
	var picture_size := Vector2(float(job.width), float(job.height))
	var pitch := picture_size + Vector2(GAP, GAP + LABEL_HEIGHT)
	var sheet := ColorRect.new()
	sheet.color = Color("1b1e24")
	sheet.size = pitch * Vector2(columns, ceilf(float(count) / columns)) + Vector2(GAP, GAP)
	sheet.scale = Vector2.ONE * minf(1.0, LARGEST_SIDE / maxf(sheet.size.x, sheet.size.y))
	for i in count:
		var cell := _cell(job.cells[i] as Dictionary, picture_size)
		cell.position = pitch * Vector2(i % columns, floorf(float(i) / columns)) + Vector2(GAP, GAP)
		sheet.add_child(cell)

	var viewport := SubViewport.new()
	viewport.size = sheet.size * sheet.scale
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.add_child(sheet)
	root.add_child(viewport)
	await draw_after(0.0)
	viewport.get_texture().get_image().save_png(str(job.output).path_join("picture.png"))


func _cell(data: Dictionary, size: Vector2) -> Control:
	var image := Image.new()
	image.load_png_from_buffer(Marshalls.base64_to_raw(str(data.thumbnail)))
	var picture := TextureRect.new()
	picture.texture = ImageTexture.create_from_image(image)
	var label := Label.new()
	label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.add_theme_font_size_override("font_size", 12)
	label.text = data.label
	label.position.y = size.y + 2.0
	label.size.x = size.x
	picture.add_child(label)
	return picture
