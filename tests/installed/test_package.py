"""The installed package stands by itself."""

import shutil
import subprocess
import sys

import pytest

from tests.support.models import ACME, ROOT, exported

LOOKUP = """
import sys, onnxdefs
assert onnxdefs.get_schema("Conv", 22).attributes["group"].default == 1
print([name for name in ("yaml", "jsonschema", "google.protobuf", "click") if name in sys.modules])
"""
BUILD = """
import importlib.util, onnxdefs
from onnxdefs import graph, types
from onnxdefs.opsets import v21 as op
assert not importlib.util.find_spec("onnx") and not importlib.util.find_spec("numpy")
graph.save(graph.build({"y": op.Gelu(op.Add(graph.input("x", types.FLOAT, ("N", 2)), [1, 2]))}), "built.onnx")
print(onnxdefs.check(onnxdefs.expand("built.onnx")))
"""
UNDER_A_RUNTIME = """
import sys, onnxdefs
verdicts = [onnxdefs.check(sys.argv[1], runtime=name).ok for name in (None, "onnxruntime")]
print(*verdicts, [name for name in ("yaml", "jsonschema") if name in sys.modules])
"""
WITHOUT_A_RUNTIME = """
import sys, onnxdefs
print(onnxdefs.check(sys.argv[1]), [name for name in sys.modules if name.endswith(("runtimes", "terms"))])
"""
DEPLOYED = ROOT / "tests/data/deployed/qwen3_genai_int4.onnx"


def assert_works(environment):
    assert environment.run("onnxdefs", "check", exported("bert_ts")).endswith(": ok\n")
    assert environment.run("python", "-c", BUILD) == "ok\n"


def test_it_checks_and_builds_without_onnx_or_numpy(installed):
    assert_works(installed)


def test_a_lookup_imports_no_dependency(installed):
    assert installed.run("python", "-c", LOOKUP) == "[]\n"


def test_the_shipped_registry_equals_the_schema_files(installed):
    ours = subprocess.run(
        [sys.executable, "-m", "onnxdefs", "export"], capture_output=True, text=True, cwd=ROOT
    )
    assert installed.run("onnxdefs", "export") == ours.stdout
    line = ["export", "--domain", "com.microsoft"]
    ours = subprocess.run([sys.executable, "-m", "onnxdefs", *line], capture_output=True, text=True, cwd=ROOT)
    assert installed.run("onnxdefs", *line) == ours.stdout
    assert installed.run("onnxdefs", "stubs", "--check").endswith("up to date\n")


def test_the_shipped_runtime_works_without_the_compiler(installed):
    assert installed.run("python", "-c", UNDER_A_RUNTIME, DEPLOYED) == "False True []\n"


def test_a_check_without_a_runtime_opens_none(installed):
    assert installed.run("python", "-c", WITHOUT_A_RUNTIME, exported("bert_ts")) == "ok []\n"


def test_it_works_with_the_oldest_protobuf(wheel, new_environment):
    assert_works(new_environment(wheel, "protobuf==4.25.*"))


def test_it_works_on_python_3_13(wheel, new_environment):
    python = shutil.which("python3.13")
    if not python or subprocess.run([python, "-V"], capture_output=True).returncode:
        pytest.skip("python3.13 is not on the PATH")
    assert_works(new_environment(wheel, python=python))


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_it_installs_from_a_git_address(new_environment):
    assert_works(new_environment(f"git+{ROOT.as_uri()}"))


def test_a_package_can_ship_a_domain(installed, tmp_path):
    shutil.copytree(ACME, tmp_path / "acme_ops/schemas/com.acme")
    (tmp_path / "acme_ops/__init__.py").touch()
    (info := tmp_path / "acme_ops-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: acme-ops\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[onnxdefs.domains]\nacme = acme_ops\nbroken = no_such_module\n")
    program = "import onnxdefs; print(onnxdefs.get_schema('ScaledNorm', 'com.acme').label)"
    assert installed.run("python", "-c", program, cwd=tmp_path) == "ScaledNorm-2\n"
