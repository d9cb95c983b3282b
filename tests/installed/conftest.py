"""The package as a user gets it: a wheel that is built from the sdist, in new environments."""

import os
import subprocess
import sys

import pytest

from tests.support.models import ROOT


class Environment:
    def __init__(self, folder, *requirements, python=sys.executable):
        self.folder, self.python = folder, folder / "bin/python"
        subprocess.run([python, "-m", "venv", "--without-pip", folder], check=True)
        pip = [sys.executable, "-m", "pip", "--python", self.python, "install", "-q", "--no-compile"]
        subprocess.run([*pip, *map(str, requirements)], check=True)

    def run(self, program, *arguments, cwd=None, status=0):
        """What a program of this environment prints, outside the checkout."""
        variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        command = [self.folder / "bin" / program, *map(str, arguments)]
        done = subprocess.run(command, cwd=cwd or self.folder, env=variables, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "installed":
            item.add_marker(pytest.mark.xdist_group("installed"))


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "-o", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def new_environment(tmp_path_factory):
    return lambda *requirements, **options: Environment(
        tmp_path_factory.mktemp("env"), *requirements, **options
    )


@pytest.fixture(scope="session")
def installed(wheel, new_environment):
    return new_environment(f"{wheel}[docs]")
