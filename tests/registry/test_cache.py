"""The cache of compiled schemas never changes a result."""

import subprocess
import sys

import pytest

from onnxdefs import Registry, SchemaError
from tests.support.schemas import SWIRL, write_domain


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ONNXDEFS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def folder(tmp_path):
    return write_domain(tmp_path, {"Swirl/1.yaml": SWIRL})


def summary(folder):
    registry = Registry()
    registry.load(folder)
    return registry.get_schema("Swirl", "com.test").summary


def loading(folder):
    program = "import sys, onnxdefs; onnxdefs.Registry().load(sys.argv[1]); print('yaml' in sys.modules)"
    return subprocess.Popen([sys.executable, "-c", program, folder], stdout=subprocess.PIPE, text=True)


def test_processes_may_fill_it_at_once_and_a_later_one_reads_no_yaml(cache, folder):
    for process in [loading(folder) for _ in range(3)]:
        process.communicate()
        assert process.returncode == 0
    assert loading(folder).communicate()[0] == "False\n"


def test_an_edit_of_the_same_length_shows_at_once(cache, folder):
    assert summary(folder) == "Swirls."
    (folder / "Swirl/1.yaml").write_text(SWIRL.replace("Swirls.", "Twirls."))
    assert summary(folder) == "Twirls."


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-9], lambda b: b.replace(b"Swirls", b"Twirls")]
)
def test_a_damaged_entry_is_passed_over(cache, folder, damage):
    summary(folder)
    for entry in cache.iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert summary(folder) == "Swirls."


def test_a_cache_that_cannot_be_written_does_no_harm(cache, folder):
    cache.write_text("a file where the folder should be")
    assert summary(folder) == "Swirls."


def test_a_folder_with_a_fault_adds_nothing(cache, tmp_path):
    registry = Registry()
    with pytest.raises(SchemaError, match=r"Twirl/1.yaml:1:1"):
        registry.load(write_domain(tmp_path, {"Swirl/1.yaml": SWIRL, "Twirl/1.yaml": "- a list"}))
    assert registry.domains == {}


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is that of Linux")
def test_a_relative_xdg_cache_home_is_ignored(folder, tmp_path, monkeypatch):
    monkeypatch.delenv("ONNXDEFS_CACHE", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", "relative")
    monkeypatch.chdir(tmp_path)
    summary(folder)
    assert (tmp_path / "home/.cache/onnxdefs").is_dir() and not (tmp_path / "relative").exists()
