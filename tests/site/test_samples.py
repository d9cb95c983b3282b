"""The manual's code samples run, and print what they show.

Each page runs from top to bottom in a folder of its own. `...` stands for any text.
"""

import doctest
import re
import shlex
import shutil
import sys

import onnx
import pytest
from click.testing import CliRunner

from onnxdefs.cli import main
from tests.support.models import ACME, ROOT, exported, parsed

BLOCK = re.compile(r'^```(pycon|console|yaml title="(.+?)")\n(.*?)^```', re.MULTILINE | re.DOTALL)
PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("site/*.md"))) if BLOCK.search(page.read_text())
]
BROKEN = "g (float[N, 3] x) => (float[?, ?] y) { [mean] y = ReduceMean<axes = [0]>(x) }"
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_commands(block):
    for step in re.split(r"^\$ onnxdefs ", block, flags=re.MULTILINE)[1:]:
        line, _, shown = step.partition("\n")
        result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
        assert doctest.OutputChecker().check_output(shown, result.output, FLAGS), result.output[:2000]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_samples_of_a_page_print_what_they_show(page, tmp_path, monkeypatch):
    shutil.copy(exported("bert_ts"), tmp_path / "model.onnx")
    shutil.copy(exported("unet_ts"), tmp_path / "unet.onnx")
    shutil.copy(exported("resnet_ts"), tmp_path / "resnet.onnx")
    shutil.copy(ROOT / "tests/data/deployed/qwen3_genai_int4.onnx", tmp_path / "qwen.onnx")
    shutil.copytree(ACME, tmp_path / "my_schemas/com.acme")
    onnx.save(parsed(BROKEN, 18), tmp_path / "broken.onnx")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    names = {}
    for kind, path, block in BLOCK.findall(page.read_text()):
        if kind == "console":
            run_commands(block)
        elif path:
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(block)
        else:
            session = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(session, clear_globs=False).failed
            names = session.globs
