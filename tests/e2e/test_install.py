"""What `cmake --install` and CPack make of the build that holds the program, used away from the checkout."""
import subprocess
import zipfile
from pathlib import Path

import pytest

from harness import find_program, shaderferry


def run(*command, **options):
    process = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "--config", find_program().with_name("CPackConfig.cmake"), "-B", folder)
    return folder


def test_a_program_builds_against_the_installed_library(tmp_path):
    run("cmake", "--install", find_program().parent, "--prefix", tmp_path / "prefix")
    run("cmake", "-G", "Ninja", "-S", Path(__file__).with_name("consumer"), "-B", tmp_path / "build",
        f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}")
    run("cmake", "--build", tmp_path / "build")
    output = run(tmp_path / "build/consumer", "prefix/share/doc/shaderferry/examples/unity", "out", cwd=tmp_path)
    assert "Assets/Triplanar/Rock.mat -> res://Assets/Triplanar/Rock.tres" in output


@pytest.mark.parametrize("pattern, unpack", [("*.tar.gz", "tar -xf {} -C"), ("*.deb", "dpkg -x {}")])
def test_the_packaged_program_converts_the_packaged_examples(packages, tmp_path, pattern, unpack):
    [package] = packages.glob(pattern)
    run(*(word.format(package) for word in unpack.split()), tmp_path)
    [prefix] = tmp_path.iterdir()
    documents = prefix / "share/doc/shaderferry"
    assert (documents / "LICENSE").exists() and (documents / "NOTICES.md").exists()
    assert "0 failed" in run(prefix / "bin/shaderferry", "convert", documents / "examples/unity", "-o", "out",
                             cwd=tmp_path, env={})


def test_the_addon_unpacks_into_a_godot_project(packages):
    [package] = packages.glob("*.zip")
    names = zipfile.ZipFile(package).namelist()
    assert {"addons/shaderferry/plugin.cfg", "addons/shaderferry/LICENSE"} <= set(names)
    assert all(name.startswith("addons/") for name in names)


@pytest.mark.parametrize("command", [(), ("convert",), ("check",), ("preview",), ("explain",)])
def test_help_has_examples(command):
    process = shaderferry(*command, "--help")
    assert process.returncode == 0 and f"  shaderferry {' '.join(command)}" in process.stdout.partition("Example")[2]
