## Collects what Godot logs as an error, since loading a broken shader returns nothing that shows it.
extends Logger

var _errors: Array[Dictionary] = []
var _lock := Mutex.new()  # shaders compile on worker threads


## The errors since the last call, each with a "message", and a "file" and "line" if the shader parser gave them.
func take() -> Array[Dictionary]:
	_lock.lock()
	var errors := _errors
	_errors = []
	_lock.unlock()
	return errors


func has_any() -> bool:
	return not _errors.is_empty()


func _log_error(_function: String, file: String, line: int, code: String, reason: String, _notify: bool, type: int,
		_trace: Array[ScriptBacktrace]) -> void:
	var error := {"message": code if reason.is_empty() else reason}
	# A missing global is only a warning outside the editor, yet the shader then reads some other global.
	if type == ERROR_TYPE_WARNING and not code.contains("global parameter"):
		return
	if type == ERROR_TYPE_SHADER or type == ERROR_TYPE_SCRIPT:
		error.merge({"file": file, "line": line})
	_lock.lock()
	if not _errors.has(error):
		_errors.append(error)
	_lock.unlock()
