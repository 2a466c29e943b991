## A screenshot from Unity, the port and their difference, side by side.

const CLOSE_LEVELS := 4

var picture: Image
var close_share: float  # of the pixels that are within CLOSE_LEVELS in each channel
var mean_difference: float  # in levels out of 255


func _init(screenshot: Image, port: Image) -> void:
	screenshot.convert(Image.FORMAT_RGB8)
	var size := port.get_size()
	var theirs := screenshot.get_data()
	var levels := port.get_data()
	var total := 0
	var close := 0
	for pixel in range(0, levels.size(), 3):
		var worst := 0
		for i in range(pixel, pixel + 3):
			levels[i] = absi(levels[i] - theirs[i])
			total += levels[i]
			worst = maxi(worst, levels[i])
		close += int(worst <= CLOSE_LEVELS)
	close_share = float(close) / (size.x * size.y)
	mean_difference = float(total) / levels.size()

	var panels: Array[Image] = [screenshot, port, Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGB8, levels)]
	picture = Image.create_empty(size.x * panels.size(), size.y, false, Image.FORMAT_RGB8)
	for i in panels.size():
		picture.blit_rect(panels[i], Rect2i(Vector2i.ZERO, size), Vector2i(size.x * i, 0))
