"""The manual's code samples run in a bare clone, and print what they show.

Each page runs from top to bottom, in its own copy of the folder that Getting started leads to. That copy has
only the files that Getting started links to. `...` stands for any text.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from onnxdefs.cli import main
from tests.support.models import ROOT

pytestmark = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
BLOCK = re.compile(r'^```(pycon|console|(?:yaml|python) title="(.+?)")\n(.*?)^```', re.MULTILINE | re.DOTALL)
PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("site/*.md"))) if BLOCK.search(page.read_text())
]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "checkout-index", "--all", f"--prefix={folder}/"], cwd=ROOT, check=True)
    return folder


@pytest.fixture
def readers_folder(clone, request, monkeypatch):
    start = (ROOT / "site/getting-started.md").read_text()
    told = clone / re.search(r"^cd (.+)", start, re.MULTILINE)[1]
    (folder := told.with_name(request.node.callspec.id + "_samples")).mkdir()
    for name in re.findall(r"\]\(samples/(.+?)\)", start):
        shutil.copy(told / name, folder)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
    monkeypatch.setattr(sys, "path", [str(folder), *sys.path])
    return folder


def printed_by(line):
    program, *arguments = shlex.split(line)
    if program == "onnxdefs":
        return CliRunner().invoke(main, arguments, catch_exceptions=False).output
    return subprocess.check_output(line, shell=True, text=True)


def run_commands(block):
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, _, shown = step.partition("\n")
        printed = printed_by(line)
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{line}\n{printed[:2000]}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_samples_of_a_page_print_what_they_show(page, readers_folder):
    names = {}
    for kind, path, block in BLOCK.findall(page.read_text()):
        if kind == "console":
            run_commands(block)
        elif path:
            (readers_folder / path).parent.mkdir(parents=True, exist_ok=True)
            (readers_folder / path).write_text(block)
        else:
            session = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(session, clear_globs=False).failed
            names = session.globs
