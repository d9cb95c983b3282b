"""From an empty folder to a checked, typed and documented operator, with the installed package alone."""

import subprocess
import sys

RULE = """
require:
  even-width:
    that: width % 2 == 0
    message: The width {width} is odd.
"""
PROGRAM = """\
from acme_ops import v1 as acme
from onnxdefs import graph
from onnxdefs.types import FLOAT, INT64

good = graph.build({"y": acme.Swirl(graph.input("x", FLOAT, ("N", 4)))})
graph.save(good, "good.onnx")
good.graph.input[0].type.tensor_type.shape.dim[1].dim_value = 5
graph.save(good, "bad.onnx")


def mistaken() -> None:
    acme.Swirl(graph.input("i", INT64, (4,)))
"""


def test_the_whole_way_of_a_new_operator(installed, tmp_path):
    def run(*command, status=0):
        return installed.run(*command, cwd=tmp_path, status=status)

    run("onnxdefs", "new", "com.acme.Swirl")
    assert "unwritten-prose" in run("onnxdefs", "lint")

    file = tmp_path / "schemas/com.acme/Swirl/1.yaml"
    file.write_text(file.read_text().replace("TODO ", "") + RULE.replace("width %", "widht %"))
    assert 'did you mean "width"' in run("onnxdefs", "lint", status=1)
    file.write_text(file.read_text().replace("widht", "width"))
    assert run("onnxdefs", "lint", "schemas") == "schemas: ok\n"

    (tmp_path / "pyproject.toml").write_text('[tool.onnxdefs]\nschemas = ["schemas"]\n')
    run("onnxdefs", "stubs", "-o", "acme_ops")
    (tmp_path / "program.py").write_text(PROGRAM)
    run("python", "program.py")
    assert run("onnxdefs", "check", "good.onnx") == "good.onnx: ok\n"
    assert "error[Swirl/even-width]" in run("onnxdefs", "check", "bad.onnx", status=1)

    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", installed.python, "program.py"]
    output = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True).stdout
    assert [line.split(":")[:2] for line in output.splitlines() if ": error:" in line] == [
        ["program.py", "12"]
    ]

    run("onnxdefs", "docs", "-o", "reference")
    run("mkdocs", "build", "--strict", "-f", "reference/mkdocs.yml")
    assert (
        "Swirl/even-width" in (tmp_path / "reference/site/operators/com.acme/Swirl/1/index.html").read_text()
    )
