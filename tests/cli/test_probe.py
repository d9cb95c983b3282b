"""`onnxdefs probe`"""

from pathlib import Path

import onnx
import pytest
import yaml
from click.testing import CliRunner

import onnxdefs
from onnxdefs.cli import main
from tests.support import runtimes  # noqa: F401  (It lets a child find the backends.)
from tests.support.models import parsed

TEN = "probe tests.support.limited_backends:ten"
OPERATORS = "Conv Reshape Add Concat LeakyRelu --opset 17 --count 3 --jobs 1"
pytestmark = pytest.mark.xdist_group("probe")


@pytest.fixture(scope="module")
def probed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probed")
    result = CliRunner().invoke(main, [*f"{TEN} {OPERATORS} -o".split(), str(folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder


@pytest.mark.parametrize(
    ("graph", "words"),
    [
        ("(float[1, 2, 9, 9] x, float[3, 2, 5, 5] w) => (float[?, ?, ?, ?] y) { y = Conv(x, w) }", None),
        ("(float[1, 2, 9, 9] x, float[3, 2, 1, 6] w) => (float[?, ?, ?, ?] y) { y = Conv(x, w) }", "above 5"),
        ("(float[6] x) => (float[?, ?] y) <int64[2] s = {2, 3}> { y = Reshape(x, s) }", None),
        ("(float[6] x, int64[2] s) => (float[?, ?] y) { y = Reshape(x, s) }", "shape is not a constant"),
        ("(int32[N] x) => (int32[N] y) { y = Add(x, x) }", None),
        ("(int64[N] x) => (int64[N] y) { y = Add(x, x) }", "no kernel for Add-14 with T = int64"),
        ("(float[2] x) => (float[4] y) { y = Concat<axis = 0>(x, x) }", None),
        ("(float[2] x) => (float[4] y) { y = Concat<axis = -1>(x, x) }", "crashes where axis is below 0"),
        ("(float[2] x) => (float[2] y) { y = LeakyRelu(x) }", None),
        ("(float[2] x) => (float[2] y) { y = LeakyRelu<alpha = 0.3>(x) }", "gives other numbers"),
    ],
)
def test_the_runtime_foresees_each_limit(graph, words, probed):
    found = onnxdefs.check(parsed(f"g {graph}", 17), runtime=probed / "runtimes/ten").diagnostics
    assert [words in each.message for each in found] == [True] if words else not found


def test_two_limits_with_one_message_are_told_apart(cli):
    told = cli("probe tests.support.limited_backends:chip Conv --opset 17 --count 6 -o out")
    assert "fails where W is not a constant" in told
    assert "fails where c is no multiple of 4" in told
    assert "loads the opsets 11 to 18, and IR versions up to 8." in told


def test_a_finding_keeps_its_smallest_case_and_the_backends_words(probed):
    [folder] = (probed / "runtimes/ten/findings/Conv").glob("*above-5")
    weights = onnx.load_tensor(folder / "test_data_set_0/input_1.pb")
    assert weights.dims == [1, 1, 6]
    assert onnxdefs.check(folder / "model.onnx").ok
    assert "It needs kernels up to 5." in (folder / "finding.txt").read_text()


def test_a_second_probe_runs_nothing_twice_and_keeps_what_a_person_wrote(probed, cli):
    folder = probed / "runtimes/ten"
    (folder / "runtime.yaml").write_text("description: Mine.\n")
    before = (folder / "measured.yaml").read_text()
    (folder / ".probe/release-/Conv.json").unlink()  # As if it had been interrupted there.
    assert cli(f"{TEN} {OPERATORS} -o {probed}").count(": 0 runs") == 5
    assert (folder / "measured.yaml").read_text() == before
    assert (folder / "runtime.yaml").read_text() == "description: Mine.\n"


def test_a_description_is_held_against_the_backend(probed, cli):
    measured = yaml.safe_load((probed / "runtimes/ten/measured.yaml").read_text())
    against = f"{TEN} Reshape Add --opset 17 --count 4 --jobs 1 --against"
    measured["kernels"]["Add"] = {"types": {"T": ["float", "int64"]}}
    measured["opsets"]["ai.onnx"]["max"] = 20
    del measured["operators"]
    Path("wrong").mkdir()
    Path("wrong/runtime.yaml").write_text(yaml.safe_dump(measured))
    told = cli(f"{against} wrong -o cases", 1)
    for words in ("It loads 1 to 20.", "with T = int32", "It needs no int64.", "It needs a constant shape."):
        assert words in told
    assert Path("cases/Add/untrue-1/model.onnx").exists()
    assert "was true." in cli(f"{against.replace('Reshape ', '')} {probed}/runtimes/ten")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("onnxruntime", "Give -o"),
        ("onnxruntime Cnov -o out", 'did you mean "Conv"'),
        ("onnxruntime --opset 99 -o out", "its opsets are 1 to"),
        ("onnxruntime --name ../up -o out", "must be letters and digits"),
        ("onnxruntime --against nothing", "There is no runtime"),
        ("onnxruntime --name taken -o .", "was not written by a probe"),
        ("nothing Relu -o out", "No module named 'nothing'"),
    ],
)
def test_unusable_arguments_are_named_and_nothing_is_written(arguments, words, cli):
    Path("runtimes/taken").mkdir(parents=True)
    Path("runtimes/taken/measured.yaml").write_text("kernels: {}")
    assert words in cli(f"probe {arguments}", 2)
    assert [each.name for each in Path().rglob("*")] == ["runtimes", "taken", "measured.yaml"]


def test_a_brief_probe_keeps_what_a_sample_bears_out_and_studies_the_rest(cli):
    def runs(backend, options):
        told = cli(f"{backend} LeakyRelu --opset 17 --count 3 --jobs 1 --name npu -o out {options}")
        return int(told.partition("LeakyRelu: ")[2].split()[0])

    assert runs(TEN, "--release 1") > 2 * runs(TEN, "--release 2 --brief")
    runs("probe onnxruntime", "--release 3 --brief")
    model = parsed("g (float[2] x) => (float[2] y) { y = LeakyRelu<alpha = 0.3>(x) }", 17)
    verdicts = [onnxdefs.check(model, runtime=f"out/runtimes/npu@{release}").ok for release in (1, 2, 3)]
    assert verdicts == [False, False, True]
