"""`check` in CI: --strict, --ignore, pyproject.toml, and folded findings."""

import json
from pathlib import Path

import onnx
import pytest

from tests.support.models import parsed

BAD_NODES = ("stem/a", "stem/b", "layers[0]", "head", "tail")


@pytest.fixture(autouse=True)
def models(cli):
    def save(name, nodes, x="float[2]", **options):
        onnx.save(model := parsed(f"g ({x} x) => ({x} y) {{ {nodes} }}", **options), f"{name}.onnx")
        return model

    save("warns", "y = com.acme.Swirl(x)", imports='"com.acme": 1')
    save("doubles", "y = Acos(x)", "double[2]")
    save("fused", "t = SimplifiedLayerNormalization(x, x) y = Neg(t)")
    model = save("bad", " ".join(f"{name} = Elu<beta = 1.0>(x)" for name in "abcdy"))
    for node, name in zip(model.graph.node, BAD_NODES, strict=True):
        node.name = name
    onnx.save(model, "bad.onnx")


def configure(text):
    Path("pyproject.toml").write_text(f"[tool.onnxdefs]\n{text}\n")


def nodes_left(cli, flags=""):
    [file] = json.loads(cli(f"check bad.onnx --format json {flags}", 1))["files"]
    return [found["node"] for found in file["diagnostics"]]


def test_strict_fails_on_a_warning(cli):
    assert cli("check warns.onnx").endswith("warns.onnx: ok, 1 warning\n")
    assert cli("check warns.onnx doubles.onnx --strict", 1).endswith(
        "warns.onnx: 1 warning\ndoubles.onnx: ok\n1 of 2 models passed.\n"
    )
    assert json.loads(cli("check warns.onnx --strict --format json", 1))["files"][0]["ok"] is False
    assert cli("check warns.onnx --strict --ignore unknown-domain") == "warns.onnx: ok\n"


@pytest.mark.parametrize(
    ("entry", "silenced"),
    [
        ("unknown-attribute:head", {"head"}),
        ("unknown-attribute:stem/*", {"stem/a", "stem/b"}),
        ("unknown-attribute:layers[0]", {"layers[0]"}),
        ("unknown-attribute:head, unknown-attribute:ta?l", {"head", "tail"}),
        ("unknown-attribute:Head", set()),
        ("Conv/channels:head", set()),
        ("onnxruntime/tensor-surplus", set()),
    ],
)
def test_ignore_silences_the_nodes_that_it_names(cli, entry, silenced):
    assert set(BAD_NODES) - set(nodes_left(cli, f"--ignore '{entry}'")) == silenced


@pytest.mark.parametrize(
    ("entry", "words"),
    [("unknown-atribute:head", '"unknown-attribute"?'), ("unknown-attribute:", "names no node")],
)
def test_a_bad_ignore_is_refused(cli, entry, words):
    assert words in cli(f"check bad.onnx --ignore {entry}", 2)


def test_the_project_holds_the_flags_and_the_command_line_overrides_them(cli):
    configure('strict = true\nruntime = "onnxruntime"\nignore = ["unknown-attribute:stem/*"]')
    assert nodes_left(cli, "--ignore unknown-attribute:head") == ["layers[0]", "tail"]
    assert "runtime-type" in cli("check doubles.onnx", 1)
    assert cli("check doubles.onnx --runtime none") == "doubles.onnx: ok\n"
    assert cli("check warns.onnx --runtime none", 1).endswith(": 1 warning\n")
    assert cli("check warns.onnx --runtime none --no-strict").endswith(": ok, 1 warning\n")
    assert "1 SimplifiedLayerNormalization" in cli("expand fused.onnx -o out.onnx")


def test_the_projects_runtime_is_found_from_a_folder_below(cli, monkeypatch):
    configure('runtime = "chip"')
    for folder in ("chip", "below"):
        Path(folder).mkdir()
    Path("chip/runtime.yaml").write_text("opsets: {ai.onnx: {max: 21}}\nkernels: {}\n")
    monkeypatch.chdir("below")
    assert "chip has no kernel for Acos-7." in cli("check ../doubles.onnx", 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("strcit = true", 'did you mean "strict"?'),
        ('strict = "yes"', "takes true or false"),
        ("runtime = 3", "takes a name or a folder"),
        ("ignore = [1]", "takes a list of codes"),
        ('ignore = ["nonsense"]', "under \"ignore\": there is no code 'nonsense'"),
        ("strict =", "is not valid TOML"),
    ],
)
def test_a_bad_setting_is_refused_with_its_file(cli, text, words):
    configure(text)
    assert words in (printed := cli("check warns.onnx", 2)) and "pyproject.toml" in printed


def test_findings_with_one_cause_are_printed_once(cli):
    assert cli("check bad.onnx", 1).splitlines() == [
        'bad.onnx: error[unknown-attribute] node 0 "stem/a" (Elu-6)',
        '  Elu has no attribute "beta" in opset 21.',
        "  hint: its attributes are alpha.",
        "  also at 4 other places:",
        '    node 1 "stem/b" (Elu-6)',
        '    node 2 "layers[0]" (Elu-6)',
        '    node 3 "head" (Elu-6)',
        "    and 1 more, which --format json lists",
        "bad.onnx: 5 errors",
    ]
    assert nodes_left(cli) == list(BAD_NODES)
    assert cli("check bad.onnx --format github", 1).count("::error") == 5


@pytest.mark.parametrize(
    "command", ["infer fused.onnx", "accepts fused.onnx", "show SimplifiedLayerNormalization"]
)
def test_the_other_commands_take_a_runtime(cli, command):
    assert "Error" not in cli(f"{command} --runtime onnxruntime")
    assert 'did you mean "onnxruntime"?' in cli(f"{command} --runtime onxruntime", 2)
