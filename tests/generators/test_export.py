"""The JSON export."""

import json
from pathlib import Path

import jsonschema
import onnx
import pytest
from onnx import helper

from onnxdefs import Registry
from onnxdefs.generators.export import FORMAT_SCHEMA, export
from onnxdefs.rules.builtins import BUILTINS
from tests.support.operators import is_released
from tests.test_signatures import THEIRS, signature

Schema = onnx.defs.OpSchema
DIFFERENTIATION = {True: "Differentiable", False: "NonDifferentiable", None: "Unknown"}


@pytest.fixture(scope="module")
def exported():
    return json.loads(json.dumps(export(Registry.standard()), allow_nan=False))


def parameter(entry):
    return Schema.FormalParameter(
        entry["name"],
        entry["type"],
        param_option=getattr(Schema.FormalParameterOption, entry["option"].capitalize()),
        is_homogeneous=entry["homogeneous"],
        min_arity=entry["min_arity"],
        differentiation_category=getattr(
            Schema.DifferentiationCategory, DIFFERENTIATION[entry["differentiable"]]
        ),
    )


def attribute(entry):
    kind, default = getattr(Schema.AttrType, entry["type"].upper()), entry["default"]
    if default is None:
        return Schema.Attribute(entry["name"], kind, required=entry["required"])
    default = float(default) if entry["type"] == "float" else default
    return Schema.Attribute(
        entry["name"], helper.make_attribute(entry["name"], default, attr_type=kind.value)
    )


def rebuilt(entry):
    """The signature, from the JSON and onnx's constructors alone."""
    schema = Schema(
        entry["name"],
        "" if entry["domain"] == "ai.onnx" else entry["domain"],
        entry["since_version"],
        inputs=list(map(parameter, entry["inputs"])),
        outputs=list(map(parameter, entry["outputs"])),
        type_constraints=[(name, types, "") for name, types in entry["types"].items()],
        attributes=list(map(attribute, entry["attributes"])),
    )
    determinism = {True: ("Deterministic", 2), False: ("NonDeterministic", 1), None: ("Unknown", 0)}
    return signature(schema) | {  # No constructor of onnx takes these.
        "deprecated": entry["deprecated"],
        "support_level": ("EXPERIMENTAL", 1) if entry["experimental"] else ("COMMON", 0),
        "node_determinism": determinism[entry["deterministic"]],
        "non_deterministic": not entry["deterministic"],
    }


def test_every_signature_is_rebuilt_from_the_json_alone(exported):
    ours = {
        (each["domain"], each["name"], each["since_version"]): each
        for each in map(rebuilt, exported["operators"])
        if is_released(each["domain"], each["since_version"])
    }
    assert ours == {key: signature(schema) for key, schema in THEIRS.items()}


def test_the_export_fits_its_json_schema(exported):
    schema = json.loads(Path(FORMAT_SCHEMA).read_bytes())
    jsonschema.validate(exported, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(exported | {"operators": [{"name": "Abs"}]}, schema)


def test_one_opset_has_each_current_version_once():
    versions = [
        (each["name"], each["since_version"]) for each in export(Registry.standard(), opset=12)["operators"]
    ]
    assert ("Conv", 11) in versions
    assert len(dict(versions)) == len(versions)
    assert "Gelu" not in dict(versions)


def test_element_types_have_the_numbers_of_the_wire_format(exported):
    numbers = {each["name"].upper(): each["number"] for each in exported["element_types"]}
    assert numbers == {name: number for name, number in onnx.TensorProto.DataType.items() if number}


def test_each_migration_is_there_with_its_cases(exported):
    schemas = Registry.standard().get_all_schemas_with_history()
    for schema, entry in zip(schemas, exported["operators"], strict=True):
        for way in ("up", "down"):
            ours, theirs = getattr(schema.migration, way), entry["migrate"][way]
            assert (ours and (len(ours.cases), ours.reason)) == (
                theirs and (len(theirs["cases"]), theirs["reason"])
            )


def test_a_runtime_has_its_kernels_its_terms_and_the_operators_that_it_adds(exported):
    [runtime] = (each for each in exported["runtimes"] if each["name"] == "onnxruntime")
    [kernel, *_] = (each for each in runtime["kernels"] if each["operator"] == "Relu")
    assert "tensor(float)" in kernel["types"]["T"] and set(kernel["releases"]) <= set(runtime["releases"])
    assert "SimplifiedLayerNormalization" in {each["name"] for each in runtime["operators"]}
    assert any(each["limits"] for each in runtime["terms"])
    assert not any(each["operator"].startswith("com.microsoft.") for each in runtime["kernels"])


def test_each_builtin_has_its_parameters_and_its_meaning(exported):
    builtins = {each["name"]: each for each in exported["builtins"]}
    assert builtins["default"]["parameters"] == ["value", "fallback"]
    assert builtins.keys() >= BUILTINS.keys() and all(each["meaning"] for each in builtins.values())
