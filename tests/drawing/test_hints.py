"""The keys `draw`, `open` and `rulings`, in a domain of one's own and in the shipped ones."""

import pytest

from onnxdefs import Registry
from onnxdefs.drawing import Drawer
from onnxdefs.drawing.hints import hints_of
from tests.support.schemas import SWIRL, linted, registry_of, write_domain

TURNS = SWIRL.replace("type: T\n", "type: T\n    shape: (rows, *rest)\n", 1) + (
    "attributes:\n  turns: {type: ints, required: true, description: Turns.}\n"
)


def nodes(root, files, version=1):
    registry = registry_of(write_domain(root, files))
    return Drawer(registry.get_schema("Swirl", version, "com.test"), registry).nodes(15)


@pytest.mark.parametrize(
    ("entry", "holds"),
    [
        ("X: {min: 1, max: 2}", lambda x, turns: all(1 <= each <= 2 for each in x.elements)),
        ("X:\n    shapes: ((2, 3), (4,))", lambda x, turns: x.shape in ((2, 3), (4,))),
        ("X: {that: X.rank == 2}", lambda x, turns: len(x.shape) == 2),
        ("rows:\n    among: (8, 16)", lambda x, turns: x.shape[0] in (8, 16)),
        ("rest: {length: 2}", lambda x, turns: len(x.shape) == 3),
        ("turns: {is: X.shape}", lambda x, turns: turns == x.shape),
        ("turns: {length: X.rank}", lambda x, turns: len(turns) == len(x.shape)),
        (
            "turns: {length: 4, order: distinct, min: 0, max: 3}",
            lambda x, turns: sorted(turns) == [0, 1, 2, 3],
        ),
        ("turns: {length: 4, order: ascending}", lambda x, turns: sorted(turns) == list(turns)),
        ("turns:\n    among: ((1, 2), (7,))", lambda x, turns: turns in ((1, 2), (7,))),
        (
            "turns:\n    length: 4\n    min: (0, 10)\n    max: (1, 11)",
            lambda x, turns: [each // 10 for each in turns] == [0, 1, 0, 1],
        ),
    ],
)
def test_an_entry_holds_in_every_node_of_an_operator_without_examples(tmp_path, entry, holds):
    found = nodes(tmp_path, {"Swirl/1.yaml": f"{TURNS}draw:\n  {entry}\n"})
    assert len(found) == 15
    assert all(holds(node.inputs[0], node.attributes["turns"]) for node in found)


def test_an_inherited_entry_lapses_with_the_name_that_it_reads(tmp_path):
    first = f"{TURNS}draw:\n  X: {{min: len(turns), max: 9}}\n"
    second = "extends: 1\nchanges: Drops `turns`.\nattributes: {turns: null}\n"
    found = nodes(tmp_path, {"Swirl/1.yaml": first, "Swirl/2.yaml": second}, version=2)
    assert min(each for node in found for each in node.inputs[0].elements) < 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("draw: {turn: {min: 0}}", '"turn" is no input, attribute or dim'),
        ("draw: {X: {min: rowz}}", "rowz"),
        ("draw: {X: {least: 0}}", "least"),
        ("open: {odd: {when: 'turns ==', reason: Odd.}}", ""),
        ("rulings: {odd: {wrong: [torch], reason: Odd.}}", "torch"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(tmp_path, text, words):
    [error] = (each for each in linted(tmp_path, {"Swirl/1.yaml": TURNS + text}) if each.severity == "error")
    assert words in error.message
    assert error.line == TURNS.count("\n") + 1


def test_each_shipped_rule_fits_some_version():
    """One in a template would lapse without a word."""
    registry, fits = Registry.standard(), {}
    for domain in registry.domains:
        for schema in (each for name in registry.names(domain) for each in registry.history(name, domain)):
            texts = [text for entry in schema.draw.values() for text in entry.expressions()]
            texts += [each.when for each in (*schema.open.values(), *schema.rulings.values()) if each.when]
            for text in (each for each in texts if "templates" in each.file and not fits.get(each)):
                fits[text] = hints_of(schema).compile(text) is not None
    assert fits
    assert [text for text, does_fit in fits.items() if not does_fit] == []
