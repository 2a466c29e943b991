## The meshes and the sprite that a material is shown on.

const MESH_NAMES: Array[String] = ["sphere", "cube", "plane"]


## One unit across. As on Unity's own, each face has the whole of both UV sets.
static func mesh(name: String) -> Mesh:
	var face := QuadMesh.new()
	face.subdivide_width = 31
	face.subdivide_depth = 31
	var tool := SurfaceTool.new()
	match name:
		"plane":
			tool.append_from(face, 0, Transform3D.IDENTITY)
		"cube":
			for degrees: Vector2 in [Vector2(0, 0), Vector2(0, 90), Vector2(0, 180), Vector2(0, 270), Vector2(90, 0),
					Vector2(-90, 0)]:
				var turn := Basis.from_euler(Vector3(degrees.x, degrees.y, 0.0) * PI / 180.0)
				tool.append_from(face, 0, Transform3D(turn, turn.z * 0.5))
		_:
			tool.append_from(SphereMesh.new(), 0, Transform3D(Basis(Vector3.UP, PI)))  # with its seam at the back
	var arrays := tool.commit_to_arrays()
	arrays[Mesh.ARRAY_TEX_UV2] = arrays[Mesh.ARRAY_TEX_UV]
	var result := ArrayMesh.new()
	result.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return result


## A .gltf or .glb file's scene, scaled and moved to fit where the sphere would be. Null if it has no mesh.
static func model(path: String) -> Node3D:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	if document.append_from_file(path, state) != OK:
		return null
	var holder := Node3D.new()
	holder.add_child(document.generate_scene(state))
	var bounds := AABB()
	for instance: MeshInstance3D in holder.find_children("*", "MeshInstance3D", true, false):
		var box := instance.get_aabb()
		var node: Node = instance
		while node != holder:
			box = (node as Node3D).transform * box if node is Node3D else box
			node = node.get_parent()
		bounds = bounds.merge(box) if bounds.has_surface() else box
	for extra: Node3D in holder.find_children("*", "Camera3D", true, false):
		(extra as Camera3D).current = false
	if not bounds.has_surface():
		holder.free()
		return null
	holder.scale = Vector3.ONE * 1.2 / bounds.size.length()
	holder.position = -bounds.get_center() * holder.scale
	return holder


## A colour wheel with a clear margin, so that tints, outlines and distortions all show.
static func sprite() -> Texture2D:
	var image := Image.create_empty(256, 256, false, Image.FORMAT_RGBA8)
	for y in 256:
		for x in 256:
			var offset := Vector2(x - 127.5, y - 127.5)
			var value := 1.0 if ((x >> 5) + (y >> 5)) % 2 == 0 else 0.8
			var alpha := clampf(104.0 - offset.length(), 0.0, 1.0)
			image.set_pixel(x, y, Color.from_hsv(offset.angle() / TAU + 0.5, offset.length() / 190.0, value, alpha))
	return ImageTexture.create_from_image(image)


static func checkers() -> Texture2D:
	var image := Image.create_empty(16, 16, false, Image.FORMAT_RGB8)
	for y in 16:
		for x in 16:
			image.set_pixel(x, y, Color("3d424d") if (x + y) % 2 == 0 else Color("31353e"))
	return ImageTexture.create_from_image(image)
