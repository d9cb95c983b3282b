"""`explain` and `show`."""

from pathlib import Path

import pytest

from onnxdefs import Registry
from onnxdefs.authoring.explanations import steps_of
from onnxdefs.reporting.codes import CODES
from tests.support.models import ACME, parsed
from tests.support.schemas import write_domain

CONV = """g (float[N, 3, H, 8] x, float[4, 3, 3, 3] w, float[4, 4, 9, 1] tall) => (float[?, ?, ?, ?] z) {
    [first] y = Conv(x, w)
    [second] z = Conv <group = 2> (y, tall)
}"""


@pytest.fixture
def model(cli):
    Path("m.onnx").write_bytes(parsed(CONV, 22).SerializeToString())


def test_a_rule_comes_with_its_place_its_steps_and_the_example_that_breaks_it(cli):
    output = cli("explain Conv/window-fits")
    rule = next(
        each for each in Registry.standard().get_schema("Conv").rules.require if each.id == "window-fits"
    )
    assert f"{rule.that.file}:{rule.that.line}\n" in output
    assert output.index("  span = ") < output.index("  room = ") < output.index("An example that breaks it")
    assert "positions" not in output
    assert "` is False" in output


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("Conv/channels m.onnx", ['node 1 "second"', "c = 4", "group = 2", "group` is False"]),
        ("ai.onnx.Conv/channels m.onnx --node first", ["c = 3", "group` is True"]),
        ("Conv/window-fits m.onnx --node y", ["size = (H, 8)", "room = (H - 3, 5)", "is unknown"]),
        ("Conv/window-fits m.onnx --node 0 --dim H=2", ["room = (-1, 5)", "is False"]),
        ("rank-mismatch m.onnx --node first", ["X = float[N, 3, H, 8]", "must match (n, c, *size)"]),
        ("dim-mismatch", [CODES["dim-mismatch"].meaning]),
        ("Conv/channels --opset 12", ["Conv/channels (error, Conv-11)"]),
        (f"com.acme.ScaledNorm/positive-epsilon --schemas {ACME}", ["1.yaml:44", "epsilon = 0"]),
    ],
)
def test_explain_shows_the_value_of_each_step(cli, model, arguments, lines):
    output = cli(f"explain {arguments}")
    assert [line for line in lines if line not in output] == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("dim-mismtach", 'did you mean "dim-mismatch"'),
        ("Conv/chanels", 'did you mean "channels"'),
        ("Cnov/channels", 'did you mean "Conv"'),
        ("Relu/channels", "it has none"),
        ("onnxruntime/nothing", "There is no code"),
        ("Conv/channels --node first", "need a model"),
        ("Conv/channels absent.onnx", "absent.onnx"),
        ("Conv/channels m.onnx --node frist", 'did you mean "first"'),
        ("Conv/whole-groups m.onnx", "name one with --node"),
        ("ConvTranspose/whole-groups m.onnx --node first", "has no rule ConvTranspose/whole-groups"),
    ],
)
def test_explain_names_what_it_cannot_find(cli, model, arguments, words):
    assert words in cli(f"explain {arguments}", 2)


def test_each_code_of_a_runtime_is_explained(cli):
    for code in Registry.standard().under("onnxruntime").runtime.codes - {"runtime-result"}:
        assert ("message: " in (output := cli(f"explain {code}"))) or "refuses" in output
    assert "gives other numbers" in cli("explain runtime-result")


def test_a_step_follows_all_that_it_reads():
    registry = Registry.standard()
    for schema in (each for domain in registry.domains for each in registry.opset(None, domain)):
        names = [step.name for step in steps_of(schema, [rule.that for rule in schema.rules.require])]
        for name in schema.rules.let.keys() & names:
            earlier = {step.name for step in steps_of(schema, [schema.rules.let[name]])}
            assert earlier <= set(names[: names.index(name)])


def test_show_has_output_shapes_steps_and_messages_and_no_tex(cli):
    output = cli("show Conv")
    for text in ("shape: (n, m, *positions)", "\n  stride = ", "error: {m} filters cannot", "⌈d / s⌉"):
        assert text in output
    assert not {*"$\\"} & {*output}


def test_a_resolved_file_stands_alone(cli):
    assert "#   templates/window.yaml\n" in cli("show ConvInteger --resolved")
    text = cli("show Conv --resolved")
    assert "#   ai.onnx/Conv/1.yaml\n" in text
    write_domain(Path("mine"), {"Conv/22.yaml": text}, latest=22)
    ours, theirs = (cli(f"show {each}.Conv --schemas mine").split("\n") for each in ("com.test", "ai.onnx"))
    assert ours[1:-2] == theirs[1:-2]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("show {}", "ScaledNorm-2 (com.acme"),
        ("show {} --resolved", "# ScaledNorm-2 of com.acme"),
        ("diff {} 1 2", "+ input bias"),
        ("lint {}", "com.acme: ok"),
        ("explain {}/positive-epsilon", "epsilon > 0"),
        ("expand n.onnx --only {} -o out.onnx", "out.onnx"),
        ("check n.onnx --ignore {}/positive-epsilon", "ok"),
    ],
)
def test_every_command_takes_a_qualified_name(cli, command, words):
    graph = "g (float[2] x) => (float[2] y) { y = com.acme.ScaledNorm <epsilon = 0.0> (x, x) }"
    Path("n.onnx").write_bytes(parsed(graph, 18, imports='"com.acme": 1').SerializeToString())
    assert words in cli(f"{command.format('com.acme.ScaledNorm')} --schemas {ACME}")
