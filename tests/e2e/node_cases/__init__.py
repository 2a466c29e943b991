"""What each Shader Graph node should draw, by its definition in Unity's manual."""
