from pathlib import Path

import pytest

pytest.register_assert_rewrite("harness.project")

import harness  # noqa: E402


@pytest.fixture(scope="session")
def godot(tmp_path_factory):
    godot = harness.Godot(tmp_path_factory.mktemp("godot"))
    yield godot
    godot.close()


@pytest.fixture(scope="session")
def render(godot):
    return godot.render


@pytest.fixture(params=harness.RENDERERS)
def renderer(request):
    """Runs the test once for each renderer."""
    return request.param


@pytest.fixture(scope="session")
def convert(tmp_path_factory):
    """convert(files, *options) gives the converted Project. `files` is a folder, or maps paths to text or bytes."""
    def convert(files, *options):
        folder = tmp_path_factory.mktemp("convert")
        source = files if isinstance(files, Path) else harness.write_files(folder / "in", files)
        return harness.convert_folder(source, folder / "out", *options)
    return convert


@pytest.fixture(scope="session")
def godot_project(tmp_path_factory):
    """godot_project(files) gives a Project of hand-written Godot files."""
    return lambda files: harness.Project(harness.write_files(tmp_path_factory.mktemp("project"), files))
