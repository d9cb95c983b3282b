"""The commands that read and write schemas."""

import json
import shutil
from pathlib import Path

import pytest

from tests.operators.test_microsoft_signatures import THEIRS as IN_THE_WHEEL
from tests.support.models import ACME, ROOT, exported
from tests.support.operators import LATEST_OPSET, REGISTRY
from tests.support.schemas import registry_of
from tests.test_signatures import THEIRS, signature


def test_show_gives_the_version_of_an_opset(cli):
    assert cli("show Conv --opset 13").startswith("Conv-11 (ai.onnx, convolution)\n")
    assert json.loads(cli(f"show ScaledNorm --schemas {ACME} --format json"))["since_version"] == 2
    assert 'did you mean "Conv"' in cli("show conv", 2)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("conv2d", '"Conv" (so called in PyTorch and TensorFlow)?'),
        ("torch.bmm", '"MatMul" (so called in PyTorch)?'),
        ("arange", '"Range" (so called in PyTorch and NumPy)?'),
        ("sum", '"ReduceSum" (so called in PyTorch and NumPy) or "Sum"?'),
        ("cdist", '"com.microsoft.CDist" (so called in PyTorch)?'),
    ],
)
def test_show_knows_the_names_of_other_libraries(cli, name, hint):
    assert f"did you mean {hint}" in cli(f"show {name}", 2)


def test_a_later_version_inherits_the_names_of_other_libraries(cli):
    assert "Known as\n  PyTorch: permute," in cli("show Transpose-21")


CHIP = ROOT / "tests/data/released/runtimes/acme_chip"


def test_list_gives_what_a_runtime_runs_at_its_newest_opset(cli):
    listed = {e["name"]: e for e in json.loads(cli(f"list --runtime {CHIP} --format json"))["operators"]}
    assert (listed["Conv"]["since_version"], listed["Conv"]["types"]) == (11, {"T": ["tensor(float)"]})
    assert "LSTM" not in listed
    assert "Add " in (integers := cli(f"list --runtime {CHIP} --type int32")) and "Conv " not in integers
    assert "loads opsets 13 to 17" in cli(f"list --runtime {CHIP} --opset 18", 2)


def test_show_gives_the_kernels_and_limits_of_a_runtime(cli):
    assert "On acme_chip\n  kernel: T: float\n" in cli(f"show Conv --opset 17 --runtime {CHIP}")
    limited = cli(f"show Transpose --opset 17 --runtime {CHIP.with_name('acme_dsp')}")
    assert "acme_dsp/batch-stays\n      first == 0\n      fails: The first axis moves." in limited
    assert "loads opsets 13 to 17" in cli(f"show Conv --runtime {CHIP}")
    assert "It has no kernel." in cli(f"show LSTM --opset 17 --runtime {CHIP}")
    assert "runs the function body" in cli("show Mish --runtime onnxruntime")


def test_show_gives_a_computed_default(cli):
    assert "      default: repeat(1, k)\n" in cli("show Conv")


def test_show_takes_the_label_that_a_finding_gives(cli):
    assert cli("show Conv-11") == cli("show Conv --opset 11")
    assert "either" in cli("show Conv-11 --opset 22", 2)


def test_list_filters(cli):
    def names(options):
        return {each["name"] for each in json.loads(cli(f"list --format json {options}"))["operators"]}

    assert names("") == {each.name for each in REGISTRY.get_all_schemas()} >= {name for _, name, _ in THEIRS}
    assert names("--opset 20") - names("--opset 19") >= {"Gelu"}
    assert "MaxPool" in names("--category pooling --type int8") < names("--category pooling")
    assert names("--domain ai.onnx.preview") == {"FlexAttention"}
    assert "did you mean" in cli("list --type flaot", 2)


def test_diff_takes_an_operator_or_whole_opsets(cli):
    assert "+ attribute antialias" in cli("diff Resize 11 19")
    assert "Gelu: added in opset 20" in cli("diff 17 21")
    assert f"opsets are 1 to {LATEST_OPSET}" in cli("diff 17 99", 2)


def test_new_writes_valid_files_and_never_overwrites(cli):
    cli("new com.test.Swirl")
    first = (path := Path("schemas/com.test/Swirl/1.yaml")).read_text()
    cli("new com.test.Swirl")
    assert path.read_text() == first
    assert first.startswith("# yaml-language-server: $schema=")
    assert (path.parent / first.partition("\n")[0].partition("=")[2]).is_file()
    assert registry_of("schemas").versions("Swirl", "com.test") == [1, 2]
    assert {each["code"] for each in json.loads(cli("lint --format json"))["diagnostics"]} == {
        "unwritten-prose"
    }


def test_lint_annotates_a_line_for_github(cli):
    path = Path(shutil.copytree(ACME, "com.acme"), "ScaledNorm/1.yaml")
    path.write_text(path.read_text().replace("that: epsilon", "that: epsilno"))
    assert cli("lint com.acme --format github", 1).startswith(
        f"::error file={path},line=44,col=11,title=bad-rule::"
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("1.0e-5", "1.0e-6", "changes its default"),
        ("[float16, float, double]", "[float, double]", "loses tensor(float16)"),
        ("The vectors to", "What to", None),
    ],
)
def test_lint_holds_a_released_signature_to_its_export(cli, old, new, words):
    path = Path(shutil.copytree(ACME, "com.acme"), "ScaledNorm/1.yaml")
    cli("export --schemas com.acme --domain com.acme -o released.json")
    path.write_text(path.read_text().replace(old, new))
    output = cli("lint com.acme --against released.json", int(bool(words)))
    assert "error[released-change]" in output and words in output if words else output == "com.acme: ok\n"


def test_import_writes_the_signatures_of_onnx_as_extending_files(cli):
    cli("import --domain ai.onnx.ml -o imported")
    assert "extends: 1" in Path("imported/ai.onnx.ml/LabelEncoder/2.yaml").read_text()
    (registry := registry_of(ACME)).remove_domain("ai.onnx.ml")
    registry.load("imported")
    schemas = [each for name in registry.names("ai.onnx.ml") for each in registry.history(name, "ai.onnx.ml")]
    assert len(schemas) == 25
    for schema in schemas:
        assert signature(schema) == signature(THEIRS[schema.domain, schema.name, schema.since_version])


def test_the_operators_of_onnxruntime_import_lint_and_check_a_model(cli):
    cli("import --domain com.microsoft")
    assert json.loads(cli("lint --format json"))["ok"]
    assert cli(f"check {exported('bert_ort_optimized')} --schemas schemas").endswith(": ok\n")
    assert "unchecked_attributes" in Path("schemas/com.microsoft/EPContext/1.yaml").read_text()
    assert "unchecked_attributes" not in Path("schemas/com.microsoft/Gelu/1.yaml").read_text()
    drafts = registry_of("schemas").opset(1, "com.microsoft")
    assert {each.name: (each.min_input, each.min_output) for each in drafts} == {
        each.name: (each.min_input, each.min_output) for each in IN_THE_WHEEL
    }
    Path("schemas/com.microsoft/Gelu/1.yaml").unlink()
    (kept := Path("schemas/com.microsoft/FastGelu/1.yaml")).write_text(
        edited := f"# Mine.\n{kept.read_text()}"
    )
    assert cli("import --domain com.microsoft") == "com.microsoft: wrote 1 file.\n"
    assert kept.read_text() == edited


def test_lint_does_not_pass_a_file_that_it_would_not_read(cli):
    shutil.copytree(ACME, "com.acme")
    Path("Fold.yaml").write_text("a: [")
    assert "is not in a domain" in cli("lint Fold.yaml", 2)
    assert cli("lint com.acme/domain.yaml com.acme/ScaledNorm/1.yaml") == "com.acme: ok\n"


def test_docs_keeps_the_settings_of_its_owner(cli):
    cli(f"docs --schemas {ACME} -o out")
    (settings := Path("out/mkdocs.yml")).write_text(edited := settings.read_text() + "site_name: Mine\n")
    assert "warning" not in cli(f"docs --schemas {ACME} -o out")
    assert settings.read_text() == edited


def test_stubs_does_not_write_into_the_installation(cli):
    assert "--schemas" in cli("stubs", 2)


def test_lint_takes_a_clone_in_place_of_the_shipped_schemas(cli):
    shutil.copytree(ROOT / "schemas", "schemas")
    assert cli("lint schemas/ai.onnx/Relu/14.yaml") == "schemas/ai.onnx: ok\n"
    shutil.rmtree("schemas/ai.onnx/Max")
    assert 'There is no operator "Max"' in cli("lint schemas/ai.onnx/Relu/14.yaml", 1)
