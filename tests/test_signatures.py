"""Every released signature equals onnx's, read through the same attribute names."""

import onnx

import onnxdefs
from tests.support.operators import DOMAINS, REGISTRY, each_standard_operator, history, is_released

THEIRS = {(s.domain, s.name, s.since_version): s for s in onnx.defs.get_all_schemas_with_history()}
THEIR_DOMAINS = onnx.defs.C.schema_version_map()  # Before any test teaches onnx a domain.
PLAIN = "name domain since_version deprecated min_input max_input min_output max_output non_deterministic"


def enum(member):
    return member.name, member.value


def parameter(p):
    return (
        p.name,
        p.type_str,
        p.types,
        enum(p.option),
        p.is_homogeneous,
        p.min_arity,
        enum(p.differentiation_category),
    )


def signature(schema):
    return {name: getattr(schema, name) for name in PLAIN.split()} | {
        "support_level": enum(schema.support_level),
        "node_determinism": enum(schema.node_determinism),
        "inputs": list(map(parameter, schema.inputs)),
        "outputs": list(map(parameter, schema.outputs)),
        "types": {c.type_param_str: set(c.allowed_type_strs) for c in schema.type_constraints},
        "attributes": {
            name: (a.name, enum(a.type), a.required, a.default_value.SerializeToString())
            for name, a in schema.attributes.items()
        },
    }


def test_the_operator_versions_and_domains_are_those_of_onnx():
    ours = {
        (s.domain, s.name, s.since_version)
        for s in onnxdefs.Registry.standard().get_all_schemas_with_history()
        if is_released(s.domain, s.since_version)
    }
    assert ours == THEIRS.keys()
    assert len(ours) == 675
    domains = map(REGISTRY.domain, onnxdefs.Registry.standard().schema_version_map())
    assert {each.name: (each.min_version, each.last_release) for each in domains} == THEIR_DOMAINS


@each_standard_operator
def test_each_signature_equals_that_of_onnx(operator):
    for schema in history(operator):
        assert signature(schema) == signature(THEIRS[DOMAINS[operator], operator, schema.since_version])
