"""Runs the program, and reads the Godot projects that it writes."""
import json
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from .values import Made

ROOT = Path(__file__).resolve().parents[3]


def find_program():
    named = os.environ.get("SHADERFERRY")
    choices = [Path(named)] if named else [ROOT / "build" / preset / "shaderferry" for preset in ("dev", "release")]
    built = [path for path in choices if path.is_file()]
    if not built:
        raise RuntimeError(f"There is no program at {choices[0]}. Build it, or name it in the variable SHADERFERRY.")
    return max(built, key=lambda path: path.stat().st_mtime).resolve()


def shaderferry(*arguments, timeout=300, **options):
    """Runs the program and gives its CompletedProcess, with text output."""
    return subprocess.run([find_program(), *map(str, arguments)], capture_output=True, encoding="utf-8",
                          errors="replace", timeout=timeout, **options)


def write_files(folder, files):
    """`files` maps relative paths to text or bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


@dataclass
class Material:
    """A material or a shader of a project, with some parameters changed on each of its passes."""
    project: "Project"
    path: str
    parameters: dict = field(default_factory=dict)

    def set(self, **parameters):
        return Material(self.project, self.path, {**self.parameters, **parameters})

    def for_godot(self):
        return Made("material", [self.path, self.parameters])


@dataclass
class Project:
    """A Godot project's folder. `input` and `process` are set if the converter wrote it."""
    folder: Path
    input: Path = None
    process: subprocess.CompletedProcess = None

    @property
    def report(self):
        return json.loads((self.folder / "shaderferry-report.json").read_text(encoding="utf-8"))

    def asset(self, source=None):
        """The report's entry for `source`, which may be left out if there is only one."""
        assets = self.report["assets"]
        found = [asset for asset in assets if source in (None, asset["source"])]
        assert len(found) == 1, f"{source} does not pick one of {[asset['source'] for asset in assets]}"
        return found[0]

    def diagnostics(self, source=None):
        """The IDs of an asset's diagnostics."""
        return [diagnostic["id"] for diagnostic in self.asset(source)["diagnostics"]]

    def read(self, path):
        return (self.folder / path.removeprefix("res://")).read_text(encoding="utf-8")

    def code(self, source=None, index=0):
        return self.read(self._converted(source)["shaders"][index])

    def material(self, source=None, /, **parameters):
        """The material that `source` became, or the material or shader at a res:// path."""
        path = source if source and source.startswith("res://") else self._converted(source)["material"]
        return Material(self, path, parameters)

    def _converted(self, source):
        asset = self.asset(source)
        assert asset["status"] != "failed", f"{asset['source']} failed: {asset['diagnostics']}"
        return asset


def convert_folder(source, output, *options):
    process = shaderferry("convert", source, "-o", output, *options)
    assert process.returncode in (0, 1), f"convert ended with status {process.returncode}:\n{process.stderr}"
    return Project(output, source, process)
