"""Another checkout's `schemas/` stands in for the shipped ones, in every command."""

import shutil
from pathlib import Path

import onnx
import pytest

from onnxdefs import Registry, SchemaError
from tests.support.models import ROOT, parsed
from tests.support.schemas import SWIRL, registry_of, write_domain

NEXT = Registry.standard().domain().max_version + 1
KEPT = {"ai.onnx": {"Relu", "Abs"}, "com.microsoft": {"Gelu"}, "runtimes": set()}


@pytest.fixture(autouse=True)
def clone(cli):
    """With few operators, since each is compiled anew."""

    def unwanted(folder, names):
        kept = KEPT.get(Path(folder).name)
        if Path(folder) == ROOT / "schemas":
            return [name for name in names if name.startswith("ai.onnx.")]
        return [] if kept is None else [name for name in names if name not in {*kept, "domain.yaml"}]

    shutil.copytree(ROOT / "schemas", "schemas", ignore=unwanted)
    cli(f"new Swirl --version {NEXT}")
    onnx.save(parsed("g (float[N, 2] x) => (float[N, 2] y) { t = Swirl(x) y = Relu(t) }", NEXT), "m.onnx")


@pytest.mark.parametrize("folder", ["schemas", "schemas/ai.onnx"])
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("show Relu", "Defined in schemas/ai.onnx/Relu/"),
        ("show Swirl", f"Swirl-{NEXT}"),
        ("list", "Swirl"),
        ("check m.onnx --strict", "m.onnx: ok"),
        ("opsets m.onnx", f"Swirl was added in opset {NEXT}"),
        ("export --domain ai.onnx", '"Swirl"'),
    ],
)
def test_a_command_reads_the_clone(cli, folder, line, words):
    assert words in cli(f"{line} --schemas {folder}")


def test_the_stubs_of_a_clone_are_the_standard_s(cli):
    cli("stubs --schemas schemas -o out")
    assert "Swirl" in Path(f"out/v{NEXT}.pyi").read_text()
    assert not Path("out/schemas").exists()


def test_its_vendor_stays_beneath_all_else():
    registry = registry_of("schemas")
    assert Path(registry.get_schema("Gelu", "com.microsoft").file).is_relative_to(Path.cwd())
    assert "com.microsoft" not in registry.schema_version_map()


def test_what_it_lacks_is_gone_and_what_was_added_stays():
    registry = registry_of(write_domain(Path("mine"), {"Twirl/1.yaml": SWIRL}, "ai.onnx", 1))
    registry.load("schemas")
    assert registry.names() == ["Abs", "Relu", "Swirl", "Twirl"]


def test_a_clash_with_what_was_added_changes_nothing():
    registry = registry_of(write_domain(Path("mine"), {f"Swirl/{NEXT}.yaml": SWIRL}, "ai.onnx", NEXT))
    with pytest.raises(SchemaError, match="defined twice"):
        registry.load("schemas")
    assert registry.has("Conv")


def test_new_leaves_a_released_opset_alone(cli):
    released = Registry.standard().domain().last_release
    assert "is released" in cli(f"new Abs --version {released}", 2)
    assert not Path(f"schemas/ai.onnx/Abs/{released}.yaml").exists()
