"""Real Godot, on a virtual display. Each renderer is started once and then serves every test."""
import functools
import json
import os
import shutil
import subprocess
import threading
from pathlib import Path

import numpy as np

from .pixels import to_linear
from .project import ROOT
from .scene import Scene
from .values import to_text

COMPATIBILITY, FORWARD_PLUS, MOBILE = RENDERERS = ("gl_compatibility", "forward_plus", "mobile")
IMPORTED_SUFFIXES = {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".webp", ".exr", ".hdr", ".svg", ".gltf", ".glb"}
TIMEOUT_SECONDS = 600
HOST_SETTINGS = """config_version=5
[application]
config/name="tests"
[debug]
file_logging/enable_file_logging.pc=false
[rendering]
lights_and_shadows/directional_shadow/size=512
lights_and_shadows/directional_shadow/size.mobile=512
"""


class GodotError(AssertionError):
    pass


@functools.cache
def find_godot():
    search = subprocess.run([ROOT / "tools" / "find-godot"], capture_output=True, text=True)
    if search.returncode != 0:
        raise RuntimeError(search.stderr)
    return Path(search.stdout.strip())


def find_hlsl_compiler():
    """Wine's, which tools/get-godot unpacks beside Godot. Debian's stable one is too old."""
    unpacked = ROOT / "build" / "godot"
    for folder in find_godot().parent, unpacked / "bin":
        if (folder / "vkd3d-compiler").exists():
            return folder / "vkd3d-compiler"
    subprocess.run([ROOT / "tools" / "get-godot", unpacked], check=True)
    return unpacked / "bin" / "vkd3d-compiler"


class Server:
    """One long-lived Godot, running server.gd in a project whose files are swapped for those under test."""

    def __init__(self, command, environment, folder):
        self.folder = folder
        self.host = folder / "project"
        self.host.mkdir(parents=True, exist_ok=True)
        (self.host / "project.godot").write_text(HOST_SETTINGS)
        self.mounted = None
        self.process = subprocess.Popen(
            [*command, "--path", self.host, "--resolution", "64x64", "--fixed-fps", "60",
             "-s", Path(__file__).with_name("server.gd")],
            env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            encoding="utf-8", errors="replace")

    def ask(self, project, job):
        """Gives the job's answer. Raises if Godot logged an error that the answer does not account for."""
        __tracebackhide__ = True
        path = self.folder / "job.txt"
        path.write_text(to_text({**job, "is_new_project": self._mount(project.folder)}), encoding="utf-8")
        watchdog = threading.Timer(TIMEOUT_SECONDS, self.process.kill)
        watchdog.start()
        log = ""
        try:
            print(path, file=self.process.stdin, flush=True)
            for line in self.process.stdout:
                if line.startswith("answer: "):
                    answer = json.loads(line.removeprefix("answer: "))
                    break
                log += line
            else:
                raise GodotError(f"Godot crashed or hung, with status {self.process.wait()}:\n{log}")
        finally:
            watchdog.cancel()
        print(log, end="")
        if answer["errors"]:
            self.mounted = None  # so that a broken shader is loaded, and complains, again
            raise GodotError("\n".join(map(describe, answer["errors"])))
        return answer

    def _mount(self, folder):
        state = sorted((path, path.stat().st_mtime_ns) for path in folder.rglob("*"))
        if state == self.mounted:
            return False
        self.mounted = state
        for entry in self.host.iterdir():
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        shutil.copytree(folder, self.host, dirs_exist_ok=True)
        if (folder / "project.godot").exists():
            (self.host / "project.godot").rename(self.host / "project.tested")
        return True

    def close(self):
        self.process.kill()
        self.process.communicate()


def describe(error):
    return f"{error['file']}:{error['line']}: {error['message']}" if "line" in error else error["message"]


class Godot:
    def __init__(self, folder):
        if not shutil.which("Xvfb"):
            raise RuntimeError("These tests need a virtual display. Install Xvfb (Debian's package xvfb).")
        self.program = find_godot()
        self._folder = folder
        self._servers = {}
        self._display = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset",
                                          "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        # Godot's settings and shader caches stay apart from the user's, and last from one run to the next.
        home = ROOT / "build" / "godot-home" / os.environ.get("PYTEST_XDIST_WORKER", "main")
        self.environment = {**os.environ, "DISPLAY": f":{int(self._display.stdout.readline())}",
                            "GODOT": str(self.program), "XDG_DATA_HOME": str(home / "data"),
                            "XDG_CONFIG_HOME": str(home / "config")}
        self.environment.pop("WAYLAND_DISPLAY", None)

    def close(self):
        for server in self._servers.values():
            server.close()
        self._display.terminate()
        self._display.communicate()

    def run(self, project, *arguments, renderer=COMPATIBILITY, timeout=TIMEOUT_SECONDS, **variables):
        """Starts a Godot of its own on the project, and gives all that it printed."""
        process = subprocess.run([*self._command(renderer), "--path", project.folder, *arguments], timeout=timeout,
                                 env={**self.environment, **variables}, stdout=subprocess.PIPE,
                                 stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
        if process.returncode != 0:
            raise GodotError(f"Godot ended with status {process.returncode}:\n{process.stdout}")
        return process.stdout

    def import_assets(self, project):
        """Has the editor import the project's images and models, if it has any and that has not been done."""
        if (project.folder / ".godot" / "imported").exists():
            return
        if any(path.suffix.lower() in IMPORTED_SUFFIXES for path in project.folder.rglob("*")):
            (project.folder / "project.godot").touch()
            print(self.run(project, "--headless", "--import"))

    def errors(self, project, paths=None, renderers=RENDERERS):
        """Compiles shaders and materials, by default all of the project's, and gives a line for each error."""
        paths = paths or [f"res://{path.relative_to(project.folder).as_posix()}"
                          for path in sorted(project.folder.rglob("*")) if is_shader_or_material(path)]
        assert paths, f"there is nothing to compile in {project.folder}"
        return [f"{renderer}: {path}: {describe(error)}" for renderer in renderers
                for path, errors in self._ask(renderer, project, {"compile": list(paths)})["compiled"].items()
                for error in errors]

    def render(self, material, scene=None, renderer=COMPATIBILITY):
        """Linear pixels, as rows from the top of red, green and blue. Raises GodotError if Godot logs an error."""
        __tracebackhide__ = True
        scene = scene or Scene()
        file = self._folder / "pixels.f32"
        self._ask(renderer, material.project, {
            "scene": scene.build(material), "globals": scene.globals, "script": scene.script, "frames": scene.frames,
            "time": float(scene.time), "pixels": str(file)})
        pixels = np.fromfile(file, "<f4").astype(float).reshape(*scene.width_and_height[::-1], 4)
        if renderer == COMPATIBILITY or not scene.hdr:
            pixels[..., :3] = to_linear(pixels[..., :3])
        return pixels if scene.transparent else pixels[..., :3]

    def _command(self, renderer):
        return [self.program, "--rendering-method", renderer, "--audio-driver", "Dummy"]

    def _ask(self, renderer, project, job):
        __tracebackhide__ = True
        self.import_assets(project)
        if renderer not in self._servers or self._servers[renderer].process.poll() is not None:
            self._servers[renderer] = Server(self._command(renderer), self.environment, self._folder / renderer)
        answer = self._servers[renderer].ask(project, job)
        assert answer["renderer"] == renderer, f"Godot fell back from {renderer} to {answer['renderer']}"
        return answer


def is_shader_or_material(path):
    if path.suffix != ".tres":
        return path.suffix == ".gdshader"
    header = path.read_text(encoding="utf-8").partition("\n")[0]
    return "Material" in header or "VisualShader" in header
