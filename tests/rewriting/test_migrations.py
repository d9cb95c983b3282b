"""Every example in the schema files, moved across each change of its operator, both ways."""

from pathlib import Path

import onnxdefs
from onnxdefs.drawing.examples import example_model, literal_type
from tests.operators.test_examples import has_content, runtime_value, worked_examples
from tests.support.converting import converted, first_result, numbers_fault, validity_fault
from tests.support.operators import REGISTRY, each_standard_operator, history

REFUSALS = Path(__file__).parent / "refusals.txt"
ORACLE_FAULTS = {
    "ReduceLogSumExp-18 to 28: Large values do not overflow": "onnxruntime's body overflows",
}


def expected_refusals(operator):
    return {line for line in REFUSALS.read_text().splitlines() if line.startswith(f"{operator}-")}


def moves(operator):
    """Each version with the opset just before it, and that of the next version."""
    versions = history(operator)
    for schema, following in zip(versions, [*versions[1:], None], strict=True):
        if schema.since_version > 1 and not schema.deprecated:
            yield schema, schema.since_version - 1
        if following:
            yield schema, following.since_version


def source_of(schema, example, outputs, constants):
    model = example_model(schema, example, REGISTRY, constants=constants)
    for info, literal in zip(model.graph.output, outputs, strict=True):
        info.type.CopyFrom(literal_type(literal))
    return model


def fault_of(source, schema, target, feeds, outputs):
    """Raises ConversionError."""
    result = onnxdefs.convert(source, {schema.domain: target})
    if (fault := validity_fault(result)) and not (validity_fault(source) and result.graph == source.graph):
        return fault
    if all(map(has_content, outputs)):
        return numbers_fault(result, source, feeds, list(map(runtime_value, outputs)))
    runs = first_result(result, feeds) is not None or first_result(source, feeds) is None
    return None if runs else "no runtime runs the result"


@each_standard_operator
def test_an_example_keeps_its_numbers_across_each_change(operator):
    """It moves once with inputs that arrive at run time, if it can, and once with constants."""
    faults, refused = {}, {}
    for schema, target in moves(operator):
        for example, feeds, outputs in worked_examples(schema):
            label = f"{schema.label} to {target}: {example['title']}"
            for constants in (False, True):
                source = source_of(schema, example, outputs, constants)
                try:
                    if constants and converted(source, {schema.domain: target}).graph == source.graph:
                        continue
                    if fault := fault_of(source, schema, target, feeds, outputs):
                        faults[label] = fault
                except onnxdefs.ConversionError as error:
                    is_new = schema is history(operator)[0] and target < schema.since_version
                    if constants and not (is_new and not schema.body and not schema.migration.down):
                        refused[label] = error.diagnostics[0].message
    assert faults.keys() == {each for each in ORACLE_FAULTS if each.startswith(f"{operator}-")}, faults
    assert refused.keys() == expected_refusals(operator), "\n".join(
        f"{k}\n    {v}" for k, v in refused.items()
    )
