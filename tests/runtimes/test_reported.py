"""Small models after public reports, with what some releases of each runtime did with them."""

from functools import cache

import onnx
import pytest

import onnxdefs
from benchmarks.real_runs import feeds_of_shapes, is_right
from tests.support.models import ROOT, facts_of, types_of
from tests.support.runtimes import run_onnxruntime, run_reference

PATHS = sorted((ROOT / "tests/data/on_runtimes").glob("*.onnx"))


def each_model(chosen):
    paths = [path for path in PATHS if chosen(facts_of(path))]
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


@cache
def causes(path):
    """With the sizes that were fed."""
    table = onnxdefs.runtimes(path, shapes=facts_of(path)["feeds"])
    return {
        f"{each.runtime.name}@{release}": cause for each in table for release, cause in each.causes.items()
    }


@each_model(lambda facts: facts["valid"])
def test_it_foresees_where_a_valid_model_is_right_and_where_it_fails(path):
    missed = {
        label
        for label, real in facts_of(path)["runs"].items()
        if real != "differs" and (real == "fails") != bool(causes(path)[label])
    }
    assert missed == set()


@each_model(lambda facts: not facts["valid"])
def test_an_invalid_model_passes_under_the_releases_of_onnxruntime_that_run_it(path):
    runs = {label: real for label, real in facts_of(path)["runs"].items() if label.startswith("onnxruntime@")}
    found = {label: "fails" if onnxdefs.check(path, runtime=label).errors else "right" for label in runs}
    assert found == runs
    assert {label: "fails" if causes(path)[label] else "right" for label in runs} == runs


@pytest.mark.parametrize("name", ["averagepool-19-end-pads", "reflect-pad-short-input"])
def test_other_numbers_are_an_error_that_names_a_release(name):
    [path] = (each for each in PATHS if each.stem == name)
    [cause] = onnxdefs.check(path, runtime="onnxruntime@1.21", shapes=facts_of(path)["feeds"]).errors
    assert cause.code == "runtime-result"
    assert "release that runs it is" in cause.message


@each_model(lambda facts: "shapes" in facts)
def test_it_infers_the_shapes_that_onnxruntime_gave(path):
    facts = facts_of(path)
    label = next(each for each, real in facts["runs"].items() if real != "fails")
    found = types_of(path, runtime=label, shapes=facts["feeds"])
    for name, real in facts["shapes"].items():
        # How often a Loop runs is no matter of the runtime.
        is_loop = facts["node"] == "loop"
        assert found[name][is_loop:] == real[is_loop:]


@each_model(lambda facts: "sizes" in facts)
def test_it_tells_the_sizes_that_run_from_those_that_fail(path):
    for kind, sizes in facts_of(path)["sizes"].items():
        for dims in sizes:
            errors = onnxdefs.check(path, runtime="onnxruntime", dims=dims).errors
            assert bool(errors) == (kind == "fail"), dims


def test_a_limit_on_a_symbolic_size_is_a_condition():
    [path] = (each for each in PATHS if each.stem == "reflect-pad-short-input")
    assert not onnxdefs.check(path, runtime="onnxruntime").errors
    assert "T >= 5" in str(onnxdefs.accepts(path, runtime="onnxruntime"))


@each_model(
    lambda facts: facts["valid"] and facts["runs"]["onnxruntime@1.32"] == "fails" and "sizes" not in facts
)
def test_a_valid_model_that_onnxruntime_fails_is_right_once_converted(path):
    model = onnx.load(path)
    feeds = feeds_of_shapes(model, facts_of(path)["feeds"])
    assert run_onnxruntime(model, feeds, optimizer=True).error
    answer = run_onnxruntime(onnxdefs.convert(model, runtime="onnxruntime"), feeds, optimizer=True)
    assert is_right(answer.result, run_reference(model, feeds).result, 1e-5)


@each_model(lambda facts: not facts["valid"] and facts["runs"]["onnxruntime@1.32"] == "right")
def test_a_false_declaration_is_mended_and_the_numbers_stay(path):
    model = onnx.load(path)
    feeds = feeds_of_shapes(model, facts_of(path)["feeds"])
    result = onnxdefs.convert(model, runtime="onnxruntime")
    assert not onnxdefs.check(result).errors
    before, after = (run_onnxruntime(each, feeds, optimizer=True) for each in (model, result))
    assert after.error is None
    assert is_right(after.result, before.result, 0)
