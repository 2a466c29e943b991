"""The command line, inputs of every kind, and re-runs into a project that its user works in."""
import gzip
import json
import os
import resource
import signal
import subprocess
import tarfile

import numpy as np
import pytest

from harness import COMPATIBILITY, ROOT, Project, convert_folder, find_program, png, shaderferry, write_files
from harness.assets import asset, material, package, shader, tar_gz, texture
from harness.graphs import custom_function, graph, node, prop

USUAL = {"filterMode": 1, "enableMipMap": 1}
IMAGE = png(np.full((2, 2, 3), 200))


def tinted(path, factor=1):
    return shader(path, '_Tint ("Tint", Color) = (1, 1, 1, 1) _Map ("Map", 2D) = "white" {}',
                  f"_Tint * tex2D(_Map, uv) * {factor}", "float4 _Tint; sampler2D _Map;")


ROCK = (tinted("Assets/Shaders/Rock.shader") | texture("Assets/Textures/rock.png", IMAGE, **USUAL)
        | material("Assets/Materials/Rock.mat", "Assets/Shaders/Rock.shader", _Tint=(1, 0.5, 0.25, 1),
                   _Map="Assets/Textures/rock.png"))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def statuses(project):
    return {entry["source"]: entry["status"] for entry in project.report["assets"]}


def convert_package(tmp_path, data):
    write_files(tmp_path, {"Bought.unitypackage": data})
    return convert_folder(tmp_path / "Bought.unitypackage", tmp_path / "deep" / "out")


def test_one_failure_gives_status_1_and_an_underlined_line(convert):
    project = convert(ROCK | shader("Bad.shader", color="missing_name"))
    assert project.process.returncode == 1
    assert "3 assets: 2 exact, 0 approximate, 1 failed" in project.process.stdout
    heading, line, marks = project.process.stderr.splitlines()[:3]
    assert heading.startswith("Bad.shader:11:") and ": error: " in heading
    assert line[marks.index("^"):][:marks.count("~") + 1] == "missing_name"
    assert shaderferry("explain", project.diagnostics("Bad.shader")[0]).returncode == 0


@pytest.mark.parametrize("arguments", [
    [], ["convert", "in"], ["convert", "nowhere", "-o", "out"], ["convert", "in", "-o", "in"],
    ["convert", "in", "-o", "in/a.txt"], ["convert", "in/a.txt", "-o", "out"], ["explain", "no-such-id"],
    ["convert", "in", "-o", "out", "--mirror", "y"], ["convert", "in", "-o", "out", "-j", "0"]])
def test_a_wrong_call_gives_status_2_and_writes_nothing(tmp_path, arguments):
    write_files(tmp_path, {"in/a.txt": "text"})
    process = shaderferry(*arguments, cwd=tmp_path)
    assert process.returncode == 2 and process.stderr
    assert contents(tmp_path) == {"in/a.txt": b"text"}


def test_the_output_is_the_same_for_any_number_of_threads(convert):
    outputs = [contents(convert(ROOT / "examples", "-j", threads).folder) for threads in ("1", "7")]
    assert len(outputs[0]) > 10 and outputs[0] == outputs[1]


def test_graphs_that_fail_cost_the_others_of_their_batch_nothing(convert):
    def files(numbers):
        return {f"G{n}.shadergraph": graph(BaseColor=node("Add", 2, prop("Vector1", "_Level"), n)) for n in numbers}
    damaged = {"G11.shadergraph": "{", "G12.shadergraph": b"\xff\xfe{",
               "G13.shadergraph": graph(BaseColor=custom_function("F", {}, {"Out": "Vector1"}, body="Out = nothing;"))}
    project = convert(files(range(60)) | damaged, "-j", "1")
    assert {source for source, status in statuses(project).items() if status != "exact"} == set(damaged)
    assert all(f"_Level + {n}.0" in project.read(f"G{n}.gdshader") for n in (10, 14, 59))


def test_files_that_are_named_through_links_find_their_real_project(tmp_path):
    write_files(tmp_path / "real", ROCK | material("Assets/Materials/Moss.mat", "Assets/Shaders/Rock.shader"))
    (tmp_path / "folder").symlink_to(tmp_path / "real/Assets/Materials")
    (tmp_path / "Alias.mat").symlink_to(tmp_path / "real/Assets/Materials/Moss.mat")
    named = [tmp_path / "folder/Rock.mat", tmp_path / "Alias.mat", tmp_path / "folder/../Materials/Rock.mat"]
    assert shaderferry("convert", *named, "-o", tmp_path / "out").returncode == 0
    assert sorted(path.name for path in (tmp_path / "out").glob("*.tres")) == ["Moss.tres", "Rock.tres"]


def test_a_single_material_finds_its_shader_and_texture_in_its_project(tmp_path):
    write_files(tmp_path / "in", ROCK)
    project = convert_folder(tmp_path / "in/Assets/Materials/Rock.mat", tmp_path / "out")
    assert statuses(project) == {"Rock.mat": "exact", "../Shaders/Rock.shader": "exact"}
    assert 'path="res://Assets/Textures/rock.png"' in project.read("Rock.tres")
    assert (project.folder / "Assets/Textures/rock.png").read_bytes() == IMAGE


def test_includes_are_found_in_packages_and_in_any_case(convert):
    project = convert({
        **shader("Assets/Lit.shader", color="A + B + C", declarations='#include "Packages/com.maker.own/a.hlsl"\n'
                 '#include "Packages/com.maker.cached/b.hlsl"\n#include "assets\\LIB/c.CGINC"'),
        "Packages/Own Tools/package.json": '{"name": "com.maker.own"}',
        "Packages/Own Tools/a.hlsl": "#define A 0.125\n",
        "Library/PackageCache/com.maker.cached@1.0.2/b.hlsl": "#define B 0.25\n",
        "Assets/Lib/C.cginc": "#define C 0.5\n",
        **tinted("Library/PackageCache/com.maker.cached@1.0.2/Used.shader"),
        **tinted("Library/PackageCache/com.maker.cached@1.0.2/Unused.shader"),
        **material("Assets/M.mat", "Library/PackageCache/com.maker.cached@1.0.2/Used.shader")})
    assert statuses(project) == dict.fromkeys(
        ["Assets/Lit.shader", "Assets/M.mat", "Library/PackageCache/com.maker.cached@1.0.2/Used.shader"], "exact")


def test_each_project_in_a_folder_uses_its_own_copy_of_a_guid(convert):
    project = convert({f"{name}/{path}": content for name in "AB" for path, content in ROCK.items()})
    for name in "AB":
        shaders = project.asset(f"{name}/Assets/Materials/Rock.mat")["shaders"]
        assert shaders == [f"res://{name}/Assets/Shaders/Rock.gdshader"]


def test_sources_that_would_share_a_name_all_survive(convert):
    names = ["Water.shader", "water.shader", "Water.SHADER", "Ärger.shader", "ärger.shader", "a?.shader", "a*.shader"]
    files = material("Water.material.mat", "Water.shader")
    for number, name in enumerate(names):
        files |= tinted(name, f"0.{number}5")
    project = convert(files)
    outputs = [entry["material"].lower() for entry in project.report["assets"]]
    assert len(set(outputs)) == len(names) + 1
    for number, name in enumerate(names):
        assert f"0.{number}5" in project.code(name)


def test_textures_in_folders_that_would_share_a_name_all_survive(convert):
    files = tinted("Assets/S.shader")
    for number, folder in enumerate(["Maps", "maps", "M?ps", "M*ps"]):
        files |= texture(f"Assets/{folder}/a.png", png(np.full((2, 2, 3), number)))
        files |= material(f"{number}.mat", "Assets/S.shader", _Map=f"Assets/{folder}/a.png")
    images = {path.lower(): data for path, data in contents(convert(files).folder).items() if path.endswith(".png")}
    assert len(set(images.values())) == 4


def test_odd_names_stay_text(convert, godot):
    name = 'A "b" \\ [c]\n<d> %s {} 水'
    project = convert(tinted(f"{name}/{name}.shader") | material(f"{name}.mat", f"{name}/{name}.shader")
                      | material("\x1b[2J.mat", "Missing.shader"))
    assert project.asset(f"{name}.mat")["status"] == "exact"
    assert "\x1b" not in project.process.stderr
    assert godot.errors(project, renderers=[COMPATIBILITY]) == []


@pytest.mark.parametrize("change, cause", [
    (lambda text: text.replace("\n", "\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> theirs\n", 1), "merge-conflict"),
    (lambda text: "version https://git-lfs.github.com/spec/v1\n", "lfs-pointer"),
    (lambda text: text.encode("utf-16"), "not-utf8")])
def test_unusable_files_are_named_as_what_they_are(convert, change, cause):
    names = ["Assets/Shaders/Rock.shader", "Assets/Materials/Rock.mat"]
    project = convert(ROCK | {name: change(ROCK[name]) for name in names})
    assert [project.diagnostics(name) for name in names] == [[cause], [cause]]


def test_files_as_windows_saves_them_give_the_same_ports(convert):
    def ports(files):
        return {path: data for path, data in contents(convert(files).folder).items() if path.startswith("Assets")}
    saved = {path: "\N{BOM}" + text.replace("\n", "\r\n") if isinstance(text, str) else text
             for path, text in ROCK.items()}
    assert ports(saved) == ports(ROCK)


def test_a_package_converts_like_its_project(convert, tmp_path):
    project = convert_package(tmp_path, package(ROCK | asset("Assets/Rock.fbx", b"mesh")))
    assert project.process.returncode == 0
    assert contents(project.folder) == contents(convert(ROCK).folder)


def test_two_packages_serve_each_other(tmp_path):
    materials = {path: content for path, content in ROCK.items() if "Materials" in path}
    others = {path: content for path, content in ROCK.items() if path not in materials}
    write_files(tmp_path, {"a.unitypackage": package(materials), "b.unitypackage": package(others)})
    assert shaderferry("convert", "a.unitypackage", "b.unitypackage", "-o", "out", cwd=tmp_path).returncode == 0
    assert set(statuses(Project(tmp_path / "out")).values()) == {"exact"}


def test_no_path_in_a_package_leads_out_of_the_output(tmp_path):
    paths = {"a": "../../../up.shader", "b": f"{tmp_path}/root.shader", "c": "C:\\..\\drive.shader",
             "d": "../up.shader"}
    files = {}
    for name in paths:
        files |= tinted(name)
    project = convert_package(tmp_path, package(files, paths))
    assert list(statuses(project).values()) == ["exact"] * 4
    assert {path for path in contents(tmp_path) if not path.startswith("deep/out/")} == {"Bought.unitypackage"}


def test_a_package_reads_nothing_outside_itself(tmp_path):
    write_files(tmp_path, {"private.hlsl": "#define COLOR 0.123\n"})
    link = tarfile.TarInfo("1/asset")
    link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "private.hlsl")
    entries = [(link, b""), ("1/pathname", "link.hlsl")]
    for number, path in enumerate(["link.hlsl", tmp_path / "private.hlsl", "../../../../private.hlsl"], 2):
        text = shader("s", color="COLOR", declarations=f'#include "{path}"')["s"]
        entries += [(f"{number}/pathname", f"{number}.shader"), (f"{number}/asset", text)]
    assert list(statuses(convert_package(tmp_path, tar_gz(entries))).values()) == ["failed"] * 3


def test_a_package_that_is_cut_short_gives_what_it_has(tmp_path):
    data = package(ROCK | asset("Assets/noise.fbx", np.random.default_rng(1).bytes(400_000)))
    project = convert_package(tmp_path, data[:-100_000])
    assert project.process.returncode == 1 and project.report["diagnostics"][0]["id"] == "damaged-file"
    assert project.asset("Assets/Materials/Rock.mat")["status"] == "exact"


def test_a_package_past_the_limit_is_refused_before_it_is_unpacked(tmp_path):
    entry = tarfile.TarInfo("1/asset")
    entry.size = 4 << 30
    write_files(tmp_path, {"big.unitypackage": gzip.compress(entry.tobuf() + bytes(4096))})
    process = shaderferry("convert", "big.unitypackage", "-o", "out", cwd=tmp_path)
    assert process.returncode == 2 and "file-too-large" in process.stderr


def test_an_entry_with_a_negative_size_does_not_raise_the_limit(tmp_path):
    header = bytearray(tarfile.TarInfo("1/asset").tobuf(tarfile.GNU_FORMAT))
    header[483:495] = b"\xfe" + bytes(11)  # a sparse file's whole size, in base 256
    header[148:156] = b"%06o\0 " % (sum(header[:148]) + 8 * ord(" ") + sum(header[156:]))
    write_files(tmp_path, {"odd.unitypackage": gzip.compress(header + bytes(4096))})
    assert "damaged-file" in shaderferry("convert", "odd.unitypackage", "-o", "out", cwd=tmp_path).stderr


@pytest.fixture
def converted(tmp_path):
    return convert_folder(write_files(tmp_path / "in", ROCK), tmp_path / "out")


def rerun(project, changes=None, *options):
    return convert_folder(write_files(project.input, changes or {}), project.folder, *options)


SHADER, PORT = "Assets/Shaders/Rock.shader", "Assets/Shaders/Rock.gdshader"


def test_a_rerun_rewrites_only_what_changed(converted):
    def inodes():
        return {name: (converted.folder / name).stat().st_ino for name in contents(converted.folder) if name[0] != "."}
    before = inodes()
    rerun(converted)
    assert inodes() == before
    rerun(converted, tinted(SHADER, 0.75))
    assert {name for name, inode in inodes().items() if inode != before[name]} == {PORT, "shaderferry-report.html"}


def test_an_edited_file_is_kept_until_forced(converted):
    edited = converted.read(PORT) + "// mine\n"
    write_files(converted.folder, {PORT: edited})
    assert (rerun(converted).asset(SHADER)["status"], converted.diagnostics(SHADER)) == ("exact", ["file-kept"])
    assert rerun(converted, tinted(SHADER, 0.75)).asset(SHADER)["status"] == "approximate"
    assert converted.read(PORT) == edited
    assert rerun(converted, {}, "--force").diagnostics(SHADER) == [] and "0.75" in converted.read(PORT)


def test_line_ends_changed_by_git_are_no_edit(converted):
    write_files(converted.folder, {PORT: converted.read(PORT).replace("\n", "\r\n")})
    assert rerun(converted, tinted(SHADER, 0.75)).diagnostics(SHADER) == [] and "0.75" in converted.read(PORT)


def test_a_foreign_file_is_kept(tmp_path):
    write_files(tmp_path / "out", {PORT: "theirs"})
    project = convert_folder(write_files(tmp_path / "in", ROCK), tmp_path / "out")
    assert project.read(PORT) == "theirs" and project.asset(SHADER)["status"] == "approximate"


def test_only_our_entries_of_project_godot_change(tmp_path):
    theirs = ('; mine\r\nconfig_version=5\r\n\r\n[shader_globals]\r\n\r\n'
              '_Kept={\r\n"type": "float",\r\n"value": 7.0\r\n}\r\n'
              '\r\n[rendering]\r\n\r\nnote="a\r\n[shader_globals]"\r\n')
    write_files(tmp_path, {"game/project.godot": theirs})
    source = write_files(tmp_path / "in", shader("G.shader", color="_Kept + _New", declarations="float _Kept, _New;"))
    project = convert_folder(source, tmp_path / "game" / "ported")
    assert project.asset()["material"] == "res://ported/G.material.tres"
    text = (tmp_path / "game/project.godot").read_bytes().decode()
    assert text.startswith(theirs.replace("7.0\r\n}", '7.0\r\n}\r\n_New={"type": "float", "value": 0.0}'))
    assert not (project.folder / "project.godot").exists()


def test_no_link_leads_a_write_out_of_the_output(tmp_path):
    write_files(tmp_path / "elsewhere", {"file": "theirs"})
    (tmp_path / "out/Assets/Shaders").mkdir(parents=True)
    (tmp_path / "out/Assets/Materials").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "out" / PORT).symlink_to(tmp_path / "elsewhere/file")
    project = convert_folder(write_files(tmp_path / "in", ROCK), tmp_path / "out", "--force")
    assert project.diagnostics("Assets/Materials/Rock.mat") == ["write-failed"]
    assert contents(tmp_path / "elsewhere") == {"file": b"theirs"}


def test_links_in_the_input_are_followed_once(tmp_path):
    write_files(tmp_path, {f"shared/{path}": text for path, text in tinted("A.shader").items()} | {"in/x.txt": ""})
    for link, target in [("in/linked", "shared"), ("in/loop", "in"), ("shared/back", "in")]:
        (tmp_path / link).symlink_to(tmp_path / target)
    os.mkfifo(tmp_path / "in/pipe.mat")
    project = convert_folder(tmp_path / "in", tmp_path / "in/out")
    assert statuses(project) == {"linked/A.shader": "exact", "pipe.mat": "failed"}


@pytest.mark.parametrize("handler", [signal.SIG_IGN, signal.SIG_DFL], ids=["full disk", "killed"])
def test_a_run_that_stops_midway_loses_nothing(converted, handler):
    image = "Assets/Textures/rock.png"
    noise = png(np.random.default_rng(2).integers(0, 255, (128, 128, 3)))
    write_files(converted.input, tinted(SHADER, 0.75) | {image: noise})

    def limit_file_size():
        signal.signal(signal.SIGXFSZ, handler)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    stopped = subprocess.run([find_program(), "convert", converted.input, "-o", converted.folder], capture_output=True,
                             preexec_fn=limit_file_size)
    assert stopped.returncode == (1 if handler == signal.SIG_IGN else -signal.SIGXFSZ)
    assert (converted.folder / image).read_bytes() == IMAGE and "0.75" in converted.read(PORT)
    assert json.loads(converted.read("shaderferry-report.json"))["assets"]

    assert set(statuses(rerun(converted, tinted(SHADER, 0.5))).values()) == {"exact"}
    assert (converted.folder / image).read_bytes() == noise and "0.5" in converted.read(PORT)
    assert not list(converted.folder.rglob("*.part"))
