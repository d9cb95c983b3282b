import signal
from pathlib import Path
from typing import NamedTuple

import pytest


class Sampling(NamedTuple):
    nodes: int = 12
    seed: int = 0

    @property
    def is_default(self):
        return self == Sampling()


@pytest.fixture
def sampling(request):
    return Sampling(request.config.getoption("--nodes"), request.config.getoption("--seed"))


def pytest_configure():
    """A run in the background inherits signals that are ignored, and some tests send them."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_addoption(parser):
    parser.addoption(
        "--operators",
        default="",
        help="run only the tests of these operators, such as Conv,com.microsoft.Gelu",
    )
    parser.addoption(
        "--nodes", type=int, default=Sampling().nodes, help="random nodes for each operator version"
    )
    parser.addoption("--seed", type=int, default=Sampling().seed, help="the seed of the random tests")
    parser.addoption("--site", type=Path, help="test this built site, and build none")


def pytest_collection_modifyitems(config, items):
    if chosen := config.getoption("--operators"):
        params = ((item, getattr(getattr(item, "callspec", None), "params", {})) for item in items)
        items[:] = [item for item, given in params if given.get("operator") in chosen.split(",")]
