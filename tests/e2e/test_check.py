"""`shaderferry check`, and what it and `preview` say when Godot is missing or misbehaves."""
import pytest

from harness import COMPATIBILITY, shaderferry, write_files

SHADER = """Shader "Test" {
    Properties { _Glare ("Glare", Float) = 1 }
    SubShader { Pass { CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        float _Glare;
        float4 frag(v2f_img i) : SV_Target {
            float shine = sin(_Glare * _Glare);
            return shine * shine;
        }
    ENDCG } }
}"""


@pytest.fixture
def project(convert):
    return convert({"A.shader": SHADER, "B.shader": SHADER})


def edit(project, name, old, new):
    assert old in project.read(name)
    write_files(project.folder, {name: project.read(name).replace(old, new)})


def stand_in(folder, version, behaviour):
    """A program that answers --version as Godot does."""
    path = write_files(folder, {"godot": f'#!/bin/sh\n[ "$1" = --version ] && echo {version} && exit\n{behaviour}\n'})
    (path / "godot").chmod(0o755)
    return path / "godot"


def test_a_sound_conversion_passes(project, godot):
    process = shaderferry("check", project.folder, "--renderer", COMPATIBILITY, env=godot.environment)
    assert (process.returncode, process.stdout) == (0, "Checked 4 files on Compatibility: no errors\n"), process.stderr


def test_errors_point_to_the_unity_source(project, godot):
    edit(project, "A.gdshader", "sin(_Glare * _Glare)", "sin(_Glare * _Glare, 1)")
    edit(project, "B.gdshader", "void fragment",
         "uniform sampler2D t;\nvoid vertex() { COLOR = texture(t, UV, 1.0); }\nvoid fragment")
    process = shaderferry("check", project.folder, env=godot.environment)
    assert process.returncode == 1
    assert "A.shader:9: error: On Forward+, Mobile, Compatibility: Godot refuses res://A.gdshader:" in process.stderr
    assert "float shine = sin(_Glare * _Glare);" in process.stderr
    glsl_errors = [line for line in process.stderr.splitlines() if line.startswith("B.shader: error")]
    assert all(any(title in line for line in glsl_errors) for title in ("Forward+", "Mobile", "Compatibility"))


def test_a_material_that_does_not_load(project, godot):
    edit(project, "B.material.tres", "res://B.gdshader", "res://Gone.gdshader")
    process = shaderferry("check", project.folder, "--renderer", COMPATIBILITY, env=godot.environment)
    assert process.returncode == 1 and "B.shader: error" in process.stderr and "A.shader" not in process.stderr


@pytest.mark.parametrize("version, behaviour, complaint", [
    ("3.5.2.stable", "", "is Godot 3.5, which is too old"),
    ("4.2.stable", "", "Get Godot 4.5 or later"),
    ("hello", "", "does not answer --version"),
    ("4.6.stable", "echo out of memory; kill -SEGV $$", "Godot crashed. Its last words were:"),
    ("4.6.stable", "exit 3", "stopped early, with status 3"),
    ("4.6.stable", "exec sleep 100", "Godot hung for 2 seconds"),
])
def test_a_bad_godot(project, godot, tmp_path, version, behaviour, complaint):
    process = shaderferry("check", project.folder, "--godot", stand_in(tmp_path, version, behaviour), "--timeout", 2,
                          env=godot.environment)
    assert (process.returncode, complaint in process.stderr) == (2, True), process.stderr


def test_a_crash_costs_one_file(project, godot, tmp_path):
    crash_once = f"""[ -e {tmp_path}/crashed ] && exec {godot.program} "$@"
        touch {tmp_path}/crashed; echo 'shaderferry: {{"renderer": "{COMPATIBILITY}"}}'; kill -SEGV $$"""
    process = shaderferry("check", project.folder, "--godot", stand_in(tmp_path, "4.6", crash_once),
                          "--renderer", COMPATIBILITY, env=godot.environment)
    assert "res://A.gdshader: Godot crashed" in process.stderr and "errors in the ports of 1 asset" in process.stdout


def test_no_godot(project, tmp_path):
    process = shaderferry("preview", project.folder, env={"PATH": str(tmp_path)})
    assert process.returncode == 2 and "Godot 4 was not found" in process.stderr and "--godot" in process.stderr


@pytest.mark.parametrize("display", ["", ":not-a-display"])
def test_no_display(project, godot, display):
    process = shaderferry("check", project.folder, env={**godot.environment, "DISPLAY": display})
    assert process.returncode == 2 and "xvfb-run" in process.stderr


def test_a_folder_that_was_not_converted(tmp_path):
    process = shaderferry("check", tmp_path)
    assert process.returncode == 2 and "has no shaderferry-report.json" in process.stderr
