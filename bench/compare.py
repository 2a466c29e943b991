#!/usr/bin/python3
"""Times shaderferry beside other ways of doing the same work, and prints the ratios. See docs/performance.md."""
import argparse
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import inputs

BENCH = Path(__file__).resolve().parent
EXAMPLES = BENCH.parent / "examples" / "unity"
SNAPSHOTS = BENCH.parent / "tests" / "snapshots"
Row = tuple[str, str, str, str]  # what, shaderferry, beside it, ratio
Command = list[str | Path]


@dataclass
class Cost:
    seconds: float
    megabytes: float = 0

    def __str__(self) -> str:
        return f"{self.seconds * 1000:.2f} ms" if self.seconds < 1 else f"{self.seconds:.2f} s"


def run(command: Command) -> Cost:
    """Status 1 only says that some asset failed."""
    start = time.perf_counter()
    status = subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if status not in (0, 1):
        raise SystemExit(f"{command[0]} {command[1]} ended with status {status}")
    return Cost(time.perf_counter() - start)


def timed(work: Callable[[], object]) -> Cost:
    start = time.perf_counter()
    work()
    return Cost(time.perf_counter() - start)


def ratio(what: str, ours: Cost, other: Cost, name: str, goal: str = "") -> Row:
    return what, str(ours), f"{other} ({name})", f"{ours.seconds / other.seconds:.2f}x{goal and f' (goal {goal})'}"


@dataclass
class Bench:
    program: Path
    folder: Path
    includes: list[Path]
    repeats: int
    scratch: Path

    @property
    def out(self) -> Path:
        return self.scratch / "out"

    def best(self, measure: Callable[[], Cost], repeats: int = 0) -> Cost:
        return min((measure() for _ in range(repeats or self.repeats)), key=lambda cost: cost.seconds)

    def convert(self, *arguments: str | Path, threads: int = 1, repeats: int = 0, is_rerun: bool = False) -> Cost:
        def once() -> Cost:
            if not is_rerun:
                shutil.rmtree(self.out, ignore_errors=True)
            return run([self.program, "convert", *arguments, "-o", self.out, "-j", str(threads)])
        return self.best(once, repeats)

    def peak_memory(self, source: Path) -> Cost:
        shutil.rmtree(self.out, ignore_errors=True)
        figure = self.scratch / "memory"
        cost = run(["time", "-q", "-f", "%M", "-o", figure, self.program, "convert", source, "-o", self.out])
        return Cost(cost.seconds, int(figure.read_text()) / 1024)

    def files(self, extension: str) -> list[Path]:
        return sorted(path for path in self.folder.rglob("*") if path.suffix.lower() == extension)

    def made(self, write: Callable[[Path], None]) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        write(folder)
        return folder

    def assets(self) -> list[dict[str, Any]]:
        return list(json.loads((self.out / "shaderferry-report.json").read_text())["assets"])

    def failures(self) -> int:
        return sum(asset["status"] == "failed" for asset in self.assets())


def stock_chain(shader: Path, includes: list[Path]) -> Cost | None:
    """Both stages of a one-pass shader through cpp, vkd3d-compiler and spirv-cross; None if they cannot."""
    programs = re.findall(r"CGPROGRAM(.*?)ENDCG", shader.read_text(errors="replace"), re.S)
    entries = dict(re.findall(r"#pragma\s+(vertex|fragment)\s+(\w+)", "".join(programs)))
    if len(programs) != 1 or len(entries) != 2:
        return None

    def pipe(data: bytes, *command: str) -> bytes:
        return subprocess.run(command, input=data, capture_output=True, check=True, timeout=10).stdout

    def compile_stages() -> None:
        folders = [f"-I{folder}" for folder in [shader.parent, *includes]]
        code = pipe(re.sub(r"#pragma.*", "", programs[0]).encode(), "cpp", "-P", "-undef", "-nostdinc", *folders)
        for stage, profile in (("vertex", "vs_5_0"), ("fragment", "ps_5_0")):
            bytecode = pipe(code, "vkd3d-compiler", "-x", "hlsl", "-p", profile, "-e", entries[stage],
                            "--semantic-compat-map", "--allow-half-globals")
            spirv = pipe(bytecode, "vkd3d-compiler", "-x", "dxbc-tpf", "-b", "spirv-binary")
            pipe(spirv, "spirv-cross", "-", "--version", "450")

    try:
        return timed(compile_stages)
    except subprocess.SubprocessError:
        return None


def shaderlab(bench: Bench) -> Iterator[Row]:
    costs = {path: cost for path in bench.files(".shader") if (cost := stock_chain(path, bench.includes))}
    if costs:
        chain, ours = Cost(sum(cost.seconds for cost in costs.values())), bench.convert(*costs)
        speed = f"{chain.seconds / ours.seconds:.0f}x faster (goal 50x)"
        yield f"{len(costs)} ShaderLab files, {bench.failures()} failed", str(ours), f"{chain} (stock chain)", speed


def parse_json(paths: list[Path]) -> None:
    """A graph is several objects in a row."""
    decoder, start = json.JSONDecoder(), re.compile(r"\{")
    for path in paths:
        text, at = path.read_text(encoding="utf-8-sig", errors="replace"), 0
        while found := start.search(text, at):
            at = decoder.raw_decode(text, found.start())[1]


def graphs(bench: Bench) -> Iterator[Row]:
    paths = bench.files(".shadergraph")
    if not paths:
        return

    def beside_python(what: str, *sources: Path, goal: str = "") -> Row:
        """They take many turns, since the shorter would more easily find a quiet moment on a busy machine."""
        turns = [(bench.convert(*sources, repeats=1), timed(lambda: parse_json(paths))) for _ in range(20)]
        ours, parsing = (Cost(min(cost.seconds for cost in costs)) for costs in zip(*turns))
        return ratio(f"{what}, {bench.failures()} failed", ours, parsing, "Python's json", goal)

    yield beside_python(f"{len(paths)} graphs", *paths, goal="2x")
    yield beside_python("The same without images", bench.made(lambda folder: inputs.copy_graphs(bench.folder, folder)))
    yield ratio("The graphs with --visual", bench.convert(*paths, "--visual"), bench.convert(*paths), "as text")


def start_up(bench: Bench) -> Iterator[Row]:
    small = bench.made(lambda folder: inputs.write_asset(folder, "Small.shader", inputs.shader_text(1)))
    nothing = bench.best(lambda: run([bench.program, "--version"]), 30)
    yield ratio("One small file (goal 10 ms)", bench.convert(small / "Small.shader", repeats=30), nothing, "--version")


def whole(bench: Bench) -> Iterator[Row]:
    one, two = bench.convert(bench.folder), bench.convert(bench.folder, threads=2)
    yield "All of it on two threads", str(two), f"{one} (one)", f"{one.seconds / two.seconds:.2f}x faster (goal 1.7x)"
    yield ratio("A re-run with nothing changed", bench.convert(bench.folder, is_rerun=True), one, "first run")
    yield "Its peak memory", f"{bench.peak_memory(bench.folder).megabytes:.0f} MB", "", "(goal 256 MB)"


def growth(bench: Bench) -> Iterator[Row]:
    for name, write in (("project", inputs.write_project), ("graph", inputs.write_graph),
                        ("shader", inputs.write_shader), ("nest of sub graphs", inputs.write_nest)):
        usual, large = (bench.convert(bench.made(lambda folder: write(folder, scale))) for scale in (1, 10))
        failed = ", failed" if bench.failures() else ""
        yield ratio(f"A {name} ten times the size{failed}", large, usual, "usual size", "10x")


def unrelated(bench: Bench) -> Iterator[Row]:
    project = bench.made(lambda folder: inputs.write_project(folder, 1))
    alone = bench.convert(project)
    inputs.write_unrelated_files(project, 100_000)
    added = Cost(bench.convert(project).seconds - alone.seconds)
    yield ratio("100,000 unrelated files add", added, bench.best(lambda: run(["find", project])), "find")


def package(bench: Bench) -> Iterator[Row]:
    path = bench.scratch / "large.unitypackage"
    inputs.write_package(path, 2 << 30)
    ours, listing = bench.peak_memory(path), run(["tar", "-tzf", path])
    path.unlink()
    yield ratio(f"A 2 GB package, {bench.failures()} failed", ours, listing, "tar -t")
    yield "Its peak memory", f"{ours.megabytes:.0f} MB", "", "(goal 256 MB)"


def godot3(bench: Bench) -> Iterator[Row]:
    folder = bench.made(lambda made: inputs.write_godot3_shaders(made, 500))
    copying = timed(lambda: shutil.copytree(folder, folder.with_suffix(".copy")))
    yield ratio("500 Godot 3 shaders", bench.convert(folder), copying, "copying twice as many files")


def commands(bench: Bench) -> Iterator[Row]:
    shader = SNAPSHOTS / "Hologram.shader"
    bench.convert(shader)
    idle = run(["xvfb-run", "-a", os.environ["GODOT"], "--path", bench.out, "--audio-driver", "Dummy",
                "-s", BENCH / "frame_time.gd"])
    check = run(["xvfb-run", "-a", bench.program, "check", bench.out, "--renderer", "forward_plus"])
    preview = run(["xvfb-run", "-a", bench.program, "preview", shader, "-o", bench.scratch / "picture.png"])
    yield ratio("check, one shader on Forward+", check, idle, "starting Godot")
    yield ratio("preview, one picture", preview, idle, "starting Godot")


def frames(bench: Bench) -> Iterator[Row]:
    """A hand port gets a copy of a converted material, with its shaders swapped."""
    bench.convert(EXAMPLES, *SNAPSHOTS.glob("*.shader"), repeats=1)
    shutil.copytree(BENCH / "ports", bench.out / "hand")
    materials_last = sorted(bench.assets(), key=lambda asset: bool(asset["kind"] == "material"))
    materials = {Path(asset["shaders"][0]).name.partition(".")[0]: asset["material"] for asset in materials_last}
    pairs = {name: [ours, f"res://hand/{name}.tres"] for name, ours in sorted(materials.items())
             if (bench.out / f"hand/{name}.gdshader").exists()}
    for name, (ours, _) in pairs.items():
        text = (bench.out / ours.removeprefix("res://")).read_text()
        swapped = re.sub(r'res://[^"]*?(\.pass2)?\.gdshader', rf"res://hand/{name}\1.gdshader", text)
        (bench.out / f"hand/{name}.tres").write_text(swapped)
    godot: Command = [os.environ["GODOT"], "--path", bench.out, "--audio-driver", "Dummy"]
    run([*godot, "--headless", "--import"])
    output = subprocess.check_output(["xvfb-run", "-a", *godot, "-s", BENCH / "frame_time.gd", "--",
                                      *sum(pairs.values(), [])], text=True, stderr=subprocess.STDOUT)
    for name, (ours, hand, difference) in zip(pairs, json.loads(output.partition("frame times: ")[2].splitlines()[0])):
        yield ratio(f"A frame of {name}", Cost(ours), Cost(hand), f"hand port, {difference:.1f}/255 apart", "1.1x")


PARTS = {part.__name__: part for part in
         (shaderlab, graphs, start_up, whole, growth, unrelated, package, godot3, commands, frames)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=EXAMPLES,
                        help="Unity files to measure on; default: the examples")
    parser.add_argument("--program", type=Path, default=BENCH.parent / "build" / "release" / "shaderferry")
    parser.add_argument("--only", action="append", choices=PARTS, help="may be repeated; default: all")
    parser.add_argument("-I", dest="includes", action="append", type=Path, help="includes for the stock chain")
    parser.add_argument("--repeats", type=int, default=3, help="the best of how many runs counts")
    options = parser.parse_args()
    godot = Path(subprocess.check_output([BENCH.parent / "tools" / "find-godot"], text=True).strip())
    os.environ |= {"GODOT": str(godot), "PATH": f"{os.environ['PATH']}{os.pathsep}{godot.parent}"}  # vkd3d-compiler

    print("| What | shaderferry | Beside it | Ratio |\n|---|---|---|---|")
    for name in options.only or PARTS:
        with tempfile.TemporaryDirectory(prefix="shaderferry-bench-") as scratch:
            bench = Bench(options.program.resolve(), options.folder.resolve(), options.includes or [BENCH / "include"],
                          options.repeats, Path(scratch))
            for row in PARTS[name](bench):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
