"""Programs and scripts that were written against the release keep working."""

import json

from onnxdefs.reporting.codes import CODES
from tests.released import surface
from tests.support.models import ROOT

RELEASED = json.loads((ROOT / "tests/data/released/surface.json").read_text())


def takes_every_call(old, new):
    """The positional parameters keep their order, and whatever is new is optional."""
    old, new = old.split(), new.split()
    positional = [each for each in old if each[0] not in ":*"]
    added = [each for each in new if each not in old]
    return (
        set(old) <= set(new)
        and new[: len(positional)] == positional
        and all("=" in each or each[0] == "*" for each in added)
    )


def lost(released, today):
    missing = {name: set(released[name].split()) - set(today.get(name, "").split()) for name in released}
    return {name: words for name, words in missing.items() if words}


def test_each_public_name_takes_the_calls_that_it_took():
    today = surface.names()
    assert RELEASED["names"].keys() - today.keys() == set()
    broken = [name for name, old in RELEASED["names"].items() if not takes_every_call(old, today[name])]
    assert {name: today[name] for name in broken} == {}


def test_each_command_keeps_its_flags():
    assert lost(RELEASED["flags"], surface.flags()) == {}


def test_each_code_is_still_known():
    assert set(RELEASED["codes"]) - set(CODES) == set()
    assert lost(RELEASED["rules"], surface.rules()) == {}
