"""Every signature of com.microsoft equals the one in onnxruntime's wheel."""

import onnx
from onnxruntime.capi import _pybind_state as wheel

from tests.support.operators import MICROSOFT, REGISTRY, bare_name, each_operator_that, history, is_standard

THEIRS = [schema for schema in wheel.get_all_operator_schema() if schema.domain == MICROSOFT]
PLAIN = ("since_version", "deprecated", "min_input", "max_input", "min_output", "max_output")


def default(serialized):
    attribute = onnx.AttributeProto.FromString(serialized)
    return onnx.helper.get_attribute_value(attribute) if attribute.type else None


def signature(schema, type_str, is_homogeneous, serialized_default):
    def parameter(p):
        return (
            p.name,
            type_str(p),
            set(p.types),
            p.option.name,
            p.option.name != "Variadic" or is_homogeneous(p),
        )

    return {name: getattr(schema, name) for name in PLAIN} | {
        "inputs": list(map(parameter, schema.inputs)),
        "outputs": list(map(parameter, schema.outputs)),
        "types": {c.type_param_str: set(c.allowed_type_strs) for c in schema.type_constraints},
        "attributes": {
            name: (int(a.type), a.required, default(serialized_default(a)))
            for name, a in schema.attributes.items()
        },
    }


def our_signature(schema):
    return signature(
        schema,
        lambda p: p.type_str,
        lambda p: p.is_homogeneous,
        lambda a: a.default_value.SerializeToString(),
    )


def their_signature(schema):
    return signature(schema, lambda p: p.typeStr, lambda p: p.isHomogeneous, lambda a: a._default_value)


@each_operator_that(lambda operator: not is_standard(operator))
def test_each_signature_equals_that_of_onnxruntime(operator):
    theirs = [their_signature(schema) for schema in THEIRS if schema.name == bare_name(operator)]
    assert list(map(our_signature, history(operator))) == theirs


def test_every_operator_of_onnxruntime_is_there():
    assert set(REGISTRY.names(MICROSOFT)) == {schema.name for schema in THEIRS}
