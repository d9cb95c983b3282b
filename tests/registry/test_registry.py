"""Lookup and registration."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import onnx
import pytest

import onnxdefs
from onnxdefs import OpSchema, Registry, SchemaError, checker
from tests.support.models import ACME
from tests.support.operators import is_released
from tests.test_signatures import signature


def custom(defs=onnxdefs, name="Twice", version=1):
    schema = defs.OpSchema
    return schema(
        name,
        "com.test",
        version,
        "Doubles.",
        inputs=[
            schema.FormalParameter("x", "T"),
            schema.FormalParameter("k", "tensor(int64)", param_option=schema.FormalParameterOption.Optional),
        ],
        outputs=[schema.FormalParameter("y", "T")],
        type_constraints=[("T", ["tensor(float)"], "")],
        attributes=[
            schema.Attribute("mode", schema.AttrType.STRING, required=False),
            schema.Attribute("factor", onnx.helper.make_attribute("factor", 2.0)),
        ],
    )


@pytest.mark.parametrize(
    "arguments", [("Conv",), ("Conv", 21), ("Conv", 10, ""), ("Scaler", "ai.onnx.ml"), ("Upsample", 99)]
)
def test_a_lookup_finds_the_version_that_onnx_finds(arguments):
    assert onnxdefs.has(*arguments)
    ours, theirs = onnxdefs.get_schema(*arguments), onnx.defs.get_schema(*arguments)
    assert ours.since_version == theirs.since_version or not is_released(ours.domain, ours.since_version)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(("Gelu", 19), "added in opset 20"), (("conv",), '"Conv"'), (("Scaler",), "ai.onnx.ml")],
)
def test_a_failed_lookup_says_why(arguments, words):
    assert not onnxdefs.has(*arguments)
    with pytest.raises(SchemaError, match=words):
        onnxdefs.get_schema(*arguments)


def test_every_public_name_of_the_onnx_classes_is_there():
    ours, theirs = onnxdefs.get_schema("Conv"), onnx.defs.get_schema("Conv")
    pairs = [
        (ours, theirs),
        (ours.inputs[0], theirs.inputs[0]),
        (ours.attributes["group"], theirs.attributes["group"]),
    ]
    for mine, original in pairs:
        assert [name for name in dir(original) if name[0] != "_" and not hasattr(mine, name)] == []
    assert set(onnx.defs.__all__) - {"C"} <= set(onnxdefs.__all__)
    assert {each.name for each in onnx.defs.get_function_ops()} <= {
        each.name for each in onnxdefs.get_function_ops()
    }


def test_a_schema_is_immutable_and_survives_pickling_after_use():
    schema = onnxdefs.get_schema("Softsign")
    assert schema.function_body.node
    assert pickle.loads(pickle.dumps(schema)) == copy.deepcopy(schema) == schema
    with pytest.raises(AttributeError, match="immutable"):
        schema.name = "Other"
    with pytest.raises(TypeError, match="immutable"):
        schema.inputs.clear()


def test_a_schema_reads_well_and_knows_its_file():
    schema = onnxdefs.get_schema("LeakyRelu", 16)
    assert str(schema).startswith("ai.onnx.LeakyRelu-16(X: T, alpha: float = 0.01) -> (Y: T)\n")
    assert schema.file.endswith("LeakyRelu/16.yaml")


@pytest.mark.parametrize("defs", [onnxdefs, onnx.defs], ids=["ours", "onnx"])
def test_a_schema_made_in_python_registers_in_one_registry_only(defs):
    registry = Registry.standard()
    registry.register_schema(custom(defs))
    found = registry.get_schema("Twice", 5, "com.test")
    assert signature(found) == signature(custom(onnx.defs))
    assert registry.schema_version_map()["com.test"] == (1, 1)
    assert not onnxdefs.has("Twice", "com.test")
    with pytest.raises(checker.ValidationError, match="1 to 2 inputs"):
        found.verify(onnx.helper.make_node("Twice", [], ["y"]))
    registry.deregister_schema("Twice", 1, "com.test")
    assert registry.names("com.test") == []


def test_a_duplicate_names_both_places():
    registry = Registry.standard()
    with pytest.raises(SchemaError, match=r"Relu/14.yaml:\d+ and at .*test_registry.py:\d+"):
        registry.register_schema(OpSchema("Relu", "", 14))


def test_a_malformed_schema_is_refused():
    with pytest.raises(SchemaError, match="'U' is neither a type"):
        Registry().register_schema(OpSchema("A", "d", 1, inputs=[OpSchema.FormalParameter("x", "U")]))


def test_of_many_threads_one_registers_each_schema():
    registry = Registry.standard()

    def register(number):
        assert registry.get_schema("Conv", 12).since_version == 11
        try:
            registry.register_schema(custom(version=number // 8 + 1))
        except SchemaError:
            return 0
        return 1

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(register, range(400))) == 50
    assert registry.versions("Twice", "com.test") == list(range(1, 51))


def test_a_registry_can_be_restricted_and_lose_a_domain():
    registry = Registry.standard(opset=12)
    assert (registry.versions("Conv"), registry.has("Gelu"), registry.domain().max_version) == (
        [11],
        False,
        12,
    )
    registry.remove_domain("ai.onnx.ml")
    assert not registry.has("Scaler", "ai.onnx.ml")
    assert Registry().get_all_schemas() == []


def test_a_domain_has_a_range_and_a_last_release():
    registry = Registry()
    registry.set_domain_to_version("com.test", 1, 5, 4)
    assert (registry.schema_version_map(), registry.domain("com.test").last_release) == (
        {"com.test": (1, 5)},
        4,
    )
    with pytest.raises(SchemaError, match="cannot be above"):
        registry.set_domain_to_version("com.test", 3, 2)


@pytest.mark.parametrize("folder", [ACME, ACME.parent], ids=["domain", "folder of domains"])
def test_a_folder_loads_and_may_load_again(folder):
    registry = Registry.standard()
    registry.load(folder)
    registry.load(folder)
    first, second = registry.history("ScaledNorm", "com.acme")
    assert [each.name for each in second.inputs] == ["X", "scale", "bias"]
    assert second.inputs[0].types - first.inputs[0].types == {"tensor(bfloat16)"}
