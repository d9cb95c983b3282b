"""The prose, examples and bodies in the schema files."""

from collections.abc import Mapping
from functools import cache

import onnx

from onnxdefs.authoring.lint import lint
from onnxdefs.drawing.examples import example_model, literal_type, named_values
from onnxdefs.model.nodes import Binder
from onnxdefs.proto.literals import tensor_from_literal
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.schema import layout
from tests.operators.bodies import expansion_fault
from tests.operators.oracle_differences import Ledger
from tests.support import runtimes
from tests.support.judging import WRONG, judge, same_values
from tests.support.operators import (
    BASE_OPSET,
    DOMAINS,
    MICROSOFT,
    REGISTRY,
    bare_name,
    each_operator,
    each_operator_that,
    each_standard_operator,
    has_oracle,
    history,
    is_released,
    is_standard,
    whole_history,
)

SIGNATURE_ONLY = "Only its signature is checked."


def runtime_value(literal):
    """A literal as the runtimes take it, or None if it has no content."""
    if "items" in literal:
        items = [runtime_value(item) for item in literal["items"]]
        return next(iter(items), None) if literal["type"].startswith("optional") else items
    if isinstance(literal.get("data"), Mapping):
        return {
            int(key) if "int" in literal["type"].split(",")[0] else key: v
            for key, v in literal["data"].items()
        }
    if "data" not in literal:
        return None
    return onnx.numpy_helper.to_array(
        onnx.TensorProto.FromString(tensor_from_literal(literal).SerializeToString())
    )


def has_content(literal):
    return "data" in literal or "items" in literal


def worked_examples(schema):
    """Each example that can run, with its feeds and its outputs."""
    for example in schema.examples:
        inputs, outputs = (
            [pair for pair in named_values(schema, example, side) if pair[1]]
            for side in ("inputs", "outputs")
        )
        if "breaks" not in example and outputs and all(has_content(literal) for _, literal in inputs):
            yield (
                example,
                {name: runtime_value(literal) for name, literal in inputs},
                [each for _, each in outputs],
            )


def agrees(result, outputs):
    return len(result) == len(outputs) and all(
        same_values(value, runtime_value(literal))
        if has_content(literal)
        else judge(literal_type(literal), value, {}) != WRONG
        for value, literal in zip(result, outputs, strict=True)
    )


@each_operator
def test_the_files_lint_without_a_finding(operator):
    """Drawn nodes are left to `onnxdefs lint --run`, which is a step of its own."""
    report = lint(layout.STANDARD, REGISTRY, only=[bare_name(operator)], nodes=0)
    assert not report.diagnostics, str(report)


@each_operator
def test_every_version_has_inference_and_a_worked_example(operator):
    for schema in whole_history(operator):
        is_excused = not has_oracle(operator) and SIGNATURE_ONLY in " ".join(schema.doc.split())
        assert schema.rules.give_shapes or is_excused, f"{schema.label} has no shape rule"
        assert schema.category != "other", f"{schema.label} has no category"
        assert schema.examples, f"{schema.label} has no example"
        if is_standard(operator) or has_oracle(operator) or schema.body:
            assert list(worked_examples(schema)), f"{schema.label} has no example with data"


def place_of(requirement):
    return requirement.that.file, requirement.that.line


def broken(operator):
    return {example.get("breaks") for schema in whole_history(operator) for example in schema.examples}


@cache
def places_of_broken_rules():
    return {
        place_of(each)
        for operator in DOMAINS
        for schema in whole_history(operator)
        for each in schema.rules.require
        if each.id in broken(operator)
    }


@each_operator
def test_every_requirement_is_broken_by_an_example(operator):
    unbroken = {}
    for schema in whole_history(operator):
        unbroken |= {
            each.id: place_of(each) for each in schema.rules.require if each.id not in broken(operator)
        }
    # A rule that a template gives to several operators needs an example in one of them.
    assert not [name for name, place in unbroken.items() if place not in places_of_broken_rules()]


def kernel_answers(schema, example, feeds):
    """What onnxruntime gives with inputs, and then with initializers, which some kernels need as weights."""
    for constants in (False, True):
        model = example_model(schema, example, REGISTRY, constants=constants)
        next(each for each in model.opset_import if not each.domain).version = BASE_OPSET
        yield runtimes.run_onnxruntime(model, {info.name: feeds[info.name] for info in model.graph.input})


def answers_to(schema, example, feeds):
    """What the runtimes give. They lack many old versions, for which an equivalent one stands in."""
    written = schema.since_version
    versions = [
        each for each in REGISTRY.versions(schema.name, schema.domain) if is_released(schema.domain, each)
    ]
    for version in sorted(versions, key=lambda v: abs(v - written)):
        model = example_model(schema, example, REGISTRY, constants=False)
        model.opset_import[0].version = version
        if not relabelling_obstacle(
            Binder(REGISTRY, {schema.domain: written}).node(model.graph.node[0]).form, version
        ):
            yield from runtimes.run_both(model, feeds).values()


@each_operator_that(has_oracle)
def test_a_runtime_gives_the_numbers_of_each_example(operator):
    ledger = Ledger(operator, "example")
    ask = kernel_answers if DOMAINS[operator] == MICROSOFT else answers_to
    for schema in history(operator):
        for example, feeds, outputs in worked_examples(schema):
            answers = []
            for answer in ask(schema, example, feeds):
                if answer.error is None and agrees(answer.result, outputs):
                    break
                answers.append(answer)
            else:
                title = example["title"]
                ledger.record("example", schema, {"case": title}, f"{title}: {answers[:2]}")
    ledger.settle()


@each_standard_operator
def test_the_versions_that_have_a_body_in_onnx_have_one(operator):
    for schema in history(operator):
        theirs = onnx.defs.get_schema(operator, schema.since_version, DOMAINS[operator])
        assert bool(schema.body) == (theirs.has_function or theirs.has_context_dependent_function), (
            schema.label
        )
        assert schema.has_function == theirs.has_function, schema.label
        for opset in schema.function_opset_versions:
            onnx.checker.check_function(
                onnx.FunctionProto.FromString(schema.get_function_with_opset_version(opset))
            )


@each_operator
def test_a_body_gives_the_numbers_of_each_example_at_every_opset(operator):
    ledger = Ledger(operator, "body-example")
    for schema in (each for each in history(operator) if each.body):
        for example, feeds, outputs in worked_examples(schema):
            for opset in (each for each in schema.body.opsets if is_released(schema.domain, each)):
                model = example_model(schema, example, REGISTRY, opset, constants=False)
                for info, literal in zip(model.graph.output, outputs, strict=True):
                    info.type.CopyFrom(literal_type(literal))
                name = f"{schema.label}, {example['title']}, at opset {opset}"
                if fault := expansion_fault(model, schema, feeds, list(map(runtime_value, outputs)), name):
                    ledger.record("body-example", schema, {"case": example["title"], "opset": opset}, fault)
    ledger.settle()
