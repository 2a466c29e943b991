@tool
## One run of `shaderferry convert`. It never waits for the program, so the editor stays responsive.
extends Node

signal progressed(done: int, total: int)
## `problem` is empty if the program ran to its end and wrote its report.
signal finished(problem: String)

const CANCELLED := "Cancelled. What was already converted is kept."
const WRITTEN_STATUSES: Array[int] = [0, 1]

var _process_info := {}
var _output := ""
var _complaints := PackedByteArray()


func is_running() -> bool:
	return not _process_info.is_empty()


func start(program: String, arguments: PackedStringArray) -> void:
	_output = ""
	_complaints.clear()
	_process_info = OS.execute_with_pipe(program, PackedStringArray(["convert", "--quiet", "--progress"]) + arguments, false)
	if not is_running():
		finished.emit("%s could not be started." % program)


## The program replaces each file in one step, so it can be stopped at any moment.
func cancel() -> void:
	if is_running():
		OS.kill(int(_process_info.pid))
		_finish(CANCELLED)


func _exit_tree() -> void:
	cancel()


func _process(_delta: float) -> void:
	if not is_running():
		return
	var pid: int = _process_info.pid
	var has_ended := not OS.is_process_running(pid)
	_complaints.append_array(_drain(_process_info.stderr as FileAccess))
	var lines := (_output + _drain(_process_info.stdio as FileAccess).get_string_from_utf8()).split("\n")
	_output = lines[-1]
	if lines.size() > 1 and lines[-2].begins_with("progress "):
		progressed.emit(lines[-2].get_slice(" ", 1).to_int(), lines[-2].get_slice(" ", 2).to_int())
	if has_ended:
		var status := OS.get_process_exit_code(pid)
		var complaint := _complaints.get_string_from_utf8().strip_edges().right(1000)
		_finish("" if status in WRITTEN_STATUSES else "The program stopped with status %d. %s" % [status, complaint])


func _drain(pipe: FileAccess) -> PackedByteArray:
	var bytes := PackedByteArray()
	while true:
		var piece := pipe.get_buffer(4096)
		if piece.is_empty():
			break
		bytes.append_array(piece)
	return bytes


func _finish(problem: String) -> void:
	_process_info = {}
	finished.emit(problem)
