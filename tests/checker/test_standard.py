"""Each demand of IR.md, ExternalData.md and onnx.proto, with a model that breaks it and nothing else.

A demand that several of them make has one row. What they ask of runtimes and of operator sets, and how
bytes are to be understood, no model can break.
"""

import os

import onnx
import pytest
from onnx import TensorProto as T
from onnx import helper

import onnxdefs
from onnxdefs import checker
from tests.support.editing import attribute, calling, edited, nodes, set_fields, with_tensor
from tests.support.models import parsed

RELU = "F (a) => (b) { b = Relu(a) }"
ELU = "F <slope> (a) => (b) { b = Elu<alpha: float = @slope>(a) }"
TRUE = "c = Constant<value = bool {1}>()"
FLOATS = {"tensor_type": {"elem_type": T.FLOAT, "shape": {}}}


def at_ir(version, model):
    model.ir_version = version
    return model


def clear(pick, field, model=None):
    return edited(lambda m: pick(m).ClearField(field), model)


def branching(then, output="p"):
    other = "else_branch = b () => (q) { q = Relu(x) }"
    return nodes(f"t = Relu(x) {TRUE} y = If(c) <then_branch = a () => ({output}) {{ {then} }}, {other}>")


def in_branch(op_type):
    branches = (f"{side}_branch = {side} () => (p) {{ p = {op_type}(a) }}" for side in ("then", "else"))
    return f"F (a) => (b) {{ {TRUE} b = If(c) <{', '.join(branches)}> }}"


def looping(inputs, ir_version):
    body = f"body ({inputs}) => (d, u) {{ d = Identity(go) f = Cast<to = 1>(k) u = Add(v, f) }}"
    model = nodes(f'{TRUE} y = Loop("", c, x) <body = {body}>', opset=9)
    model.graph.node[1].attribute[0].g.initializer.add(name="k", data_type=T.INT64, int64_data=[1])
    return at_ir(ir_version, model)


def with_input(declared):
    return edited(lambda m: m.graph.input.add(name="z", type=declared))


def described(*infos):
    return edited(lambda m: [m.graph.value_info.add(**info) for info in infos])


def mapping(key):
    return {"map_type": {"key_type": key, "value_type": FLOATS}}


def with_sparse(indices, name="s"):
    values = helper.make_tensor(name, T.FLOAT, [2], [1, 2])
    sparse = helper.make_sparse_tensor(values, helper.make_tensor("", T.INT64, [2], indices), [3])
    return edited(lambda m: m.graph.sparse_initializer.append(sparse))


def outside(fields=None, **entries):
    """The file w.bin has 16 bytes, of which the tensor takes 8."""
    listed = [{"key": key, "value": value} for key, value in entries.items()]
    return with_tensor(data_location=T.EXTERNAL, external_data=listed, **fields or {})


def function_with(edit, function=RELU, **options):
    return edited(lambda m: edit(m.functions[0]), calling(function, **options))


def overloaded(declared, called):
    model = function_with(lambda f: setattr(f, "overload", declared))
    model.graph.node[0].overload = called
    return model


def training(
    algorithm="(float[2, 3] rate) => (float[2, 3] next) { next = Mul(t, rate) }",
    start="() => (float[2, 3] first) { first = RandomNormalLike(w) }",
    updates=(("w", "next"),),
    firsts=(("w", "first"),),
    steps=1,
):
    model = nodes("t = Add(x, w) y = Relu(t)")
    model.graph.initializer.append(helper.make_tensor("w", T.FLOAT, [2, 3], [0] * 6))
    graphs = (onnx.parser.parse_graph(f"step {text}") for text in (algorithm, start))
    info = helper.make_training_info(next(graphs), updates, next(graphs), firsts)
    model.training_info.extend([info] * steps)
    return model


def sharded(configuration=(), placement=(), sharding=(), dim=()):
    """A model on two devices. Each argument overrides fields of one message, and None clears one."""
    dim = {"axis": -2, "simple_sharding": [{"num_shards": 2}]} | dict(dim)
    sharding = {"tensor_name": "t", "sharded_dim": [dim]} | dict(sharding)
    model = at_ir(11, nodes("t = Relu(x) y = Relu(t)"))
    model.configuration.add(**{"name": "pair", "num_devices": 2, "device": ["a", "b"]} | dict(configuration))
    model.graph.node[0].device_configurations.add(
        **{"configuration_id": "pair", "sharding_spec": [sharding]} | dict(placement)
    )
    return model


def through(element_type):
    return f"h = Cast<to = {element_type}>(x) y = Cast<to = 1>(h)"


ERRORS = {
    "ir-version": {
        "a model has an IR version": clear(lambda m: m, "ir_version"),
        "a declared element type is in the IR version": with_input(
            {"tensor_type": {"elem_type": T.INT2, "shape": {}}}
        ),
        "an inferred element type is": at_ir(8, nodes(through(T.FLOAT8E5M2))),
        "one inferred in a subgraph is": at_ir(8, branching("h = Cast<to = 19>(x) p = Cast<to = 1>(h)")),
        "one inferred in a function is": at_ir(8, calling(f"F (x) => (y) {{ {through(T.FLOAT8E5M2)} }}")),
        "a sparse initializer needs IR 6": at_ir(5, with_sparse([0, 1])),
        "training needs IR 7": at_ir(6, training()),
        "a function needs IR 8": at_ir(7, calling(RELU)),
        "an optional needs IR 8": at_ir(7, nodes("o = Optional(x) y = OptionalGetElement(o)")),
        "a sparse type needs IR 8": at_ir(7, with_input({"sparse_tensor_type": FLOATS["tensor_type"]})),
        "a function's default needs IR 9": at_ir(8, calling(ELU.replace("<slope>", "<slope: float = 1.0>"))),
        "an overload needs IR 10": at_ir(9, overloaded("one", "one")),
    },
    "opset-import": {
        "a model imports an opset": clear(lambda m: m, "opset_import"),
        "an import has a version": edited(lambda m: m.opset_import.add(domain="acme")),
        "a function's import has a version": function_with(lambda f: f.opset_import.add(domain="acme")),
        "a model imports each domain that it uses": nodes("y = ai.onnx.ml.Binarizer(x)"),
        "a function does, for its subgraphs too": edited(
            lambda m: m.opset_import.add(domain="ai.onnx.ml", version=1),
            edited(
                lambda m: (
                    m.functions[0]
                    .node[1]
                    .attribute[0]
                    .g.node[0]
                    .MergeFrom(onnx.NodeProto(op_type="Binarizer", domain="ai.onnx.ml"))
                ),
                calling(in_branch("Relu")),
            ),
        ),
    },
    "unknown-operator": {
        "an operator is in an imported opset": nodes("y = Gelu(x)", opset=19),
    },
    "missing-name": {
        "a graph has a name": clear(lambda m: m.graph, "name"),
        "a subgraph has a name": clear(
            lambda m: m.graph.node[2].attribute[0].g, "name", branching("p = Relu(x)")
        ),
        "an input has a name": clear(lambda m: m.graph.input[1], "name"),
        "a subgraph's output has a name": clear(
            lambda m: m.graph.node[2].attribute[0].g.output[0], "name", branching("p = Relu(x)")
        ),
        "a value_info has a name": described({"type": FLOATS}),
        "an initializer has a name": with_tensor(name="", float_data=[1, 2]),
        "a sparse initializer has a name": with_sparse([0, 1], name=""),
        "an attribute has a name": clear(attribute, "name", calling(ELU, call="y = local.F<slope = 1.0>(x)")),
    },
    "invalid-type": {
        "an input of the main graph has a type": clear(lambda m: m.graph.input[1], "type"),
        "an output of it has a shape": clear(lambda m: m.graph.output[0].type.tensor_type, "shape"),
        "a tensor type has an element type": with_input({"tensor_type": {"shape": {}}}),
        "a sparse one has": with_input({"sparse_tensor_type": {"shape": {}}}),
        "an element type exists": with_input({"tensor_type": {"elem_type": 99, "shape": {}}}),
        "in a value_info too": described({"name": "t", "type": {"tensor_type": {"elem_type": 99}}}),
        "in a function's too": function_with(
            lambda f: f.value_info.add(name="a", type={"tensor_type": {"elem_type": 99}})
        ),
        "inside a sequence too": with_input(
            {"sequence_type": {"elem_type": {"tensor_type": {"elem_type": 99}}}}
        ),
        "a sequence says what it holds": with_input({"sequence_type": {}}),
        "an optional does": with_input({"optional_type": {}}),
        "at any depth": with_input({"optional_type": {"elem_type": {"sequence_type": {}}}}),
        "a map has a key type": with_input(mapping(None)),
        "a map has a value type": with_input({"map_type": {"key_type": T.STRING}}),
        "a key is no float": with_input(mapping(T.FLOAT)),
        "a key has 8 bits or more": with_input({"sequence_type": {"elem_type": mapping(T.INT4)}}),
        "a type in an attribute is held to the same": calling(
            ELU.replace("<slope>", "<slope, kind>"),
            call="y = local.F<kind: type_proto = map(float, float)>(x)",
        ),
    },
    "duplicate-value": {
        "each output of a node has its own name": nodes("y = Relu(x) y = Relu(x)"),
        "no node defines an input again": nodes("i = Identity(i) y = Relu(x)"),
        "no node defines an outer value again": branching("t = Relu(x)", output="t"),
        "each input has its own name": edited(lambda m: m.graph.input.append(m.graph.input[0])),
        "dense and sparse initializers share no name": edited(
            lambda m: m.graph.initializer.add(name="s", data_type=T.FLOAT, dims=[0]), with_sparse([0, 1])
        ),
        "a subgraph's initializer is not its input": looping("n, go, v, k", 4),
        "before IR 4, it comes after the real inputs": looping("k, go, v", 3),
        "a training step defines no value of the model again": training(
            "() => (float[2, 3] next) { next = Neg(w) t = Neg(w) }"
        ),
        "nor takes one as an input": training("(float[2, 3] t) => (float[2, 3] next) { next = Neg(t) }"),
    },
    "duplicate-value-info": {
        "a graph describes a value once": described({"name": "t"}, {"name": "t"}),
        "a function does": function_with(lambda f: [f.value_info.add(name="a") for _ in "12"]),
    },
    "duplicate-node-name": {"each node has its own name": nodes("[n] t = Relu(x) [n] y = Relu(t)")},
    "undefined-value": {
        "a node's input is defined": nodes("y = Relu(z)"),
        "a graph's output is": nodes("t = Relu(x)"),
        "a function describes only its own values": function_with(lambda f: f.value_info.add(name="x")),
        "a training step reads defined values": training("() => (float[2, 3] next) { next = Neg(z) }"),
        "initialization reads no computed value": training(
            start="() => (float[2, 3] first) { first = Neg(t) }"
        ),
    },
    "node-order": {
        "nodes are sorted": nodes("y = Relu(t) t = Relu(x)"),
        "a graph has no cycle": nodes("t = Add(x, y) y = Relu(t)"),
        "a function's nodes are sorted": calling("F (a) => (b) { b = Relu(t) t = Relu(a) }"),
    },
    "initializer-not-input": {
        "before IR 4, an initializer is an input": at_ir(3, with_tensor(float_data=[1, 2]))
    },
    "input-count": {
        "a node has its operator's inputs": nodes("y = Add(x)"),
        "a variadic input has its least arity": nodes("y = Max()"),
    },
    "output-count": {"a node has its operator's outputs": nodes("y, z = Relu(x)")},
    "type-constraint": {
        "a node has its operator's types": nodes("t = Sin(i) y = Relu(x)"),
        "in a training step too": training("() => (float[2, 3] next) { next = Neg(w) s = Sin(i) }"),
    },
    "declared-shape": {"a shape has as many dims as its tensor": nodes("y = Relu(x)", y="float[6]")},
    "no-size-fits": {
        "a dim's name is one number": parsed(
            "g (float[N] x, float[N] z, float[4] a, float[5] b) => () { p = MatMul(x, a) q = MatMul(z, b) }"
        )
    },
    "unknown-attribute": {
        "a node has its operator's attributes": nodes("y = Relu<alpha = 1.0>(x)"),
        "a call has its function's": calling(ELU, call="y = local.F<slop = 1.0>(x)"),
    },
    "attribute-type": {"an attribute has its operator's type": nodes("y = Elu<alpha = 1>(x)")},
    "duplicate-attribute": {"each attribute has its own name": nodes("y = Elu<alpha = 1.0, alpha = 2.0>(x)")},
    "malformed-attribute": {
        "an attribute has a type": clear(attribute, "type"),
        "it has one value": set_fields(attribute, i=1),
        "its value fits its type": edited(lambda m: setattr(attribute(m), "i", 1), clear(attribute, "f")),
        "a reference has no value": function_with(lambda f: setattr(f.node[0].attribute[0], "f", 1), ELU),
    },
    "attribute-reference": {
        "a reference is in a function": nodes("y = Elu<alpha: float = @slope>(x)"),
        "it names an attribute of that function": calling(ELU.replace("<slope>", "")),
    },
    "tensor-type": {
        "a tensor has an element type": with_tensor(data_type=None, raw_data=bytes(8)),
        "that type exists": with_tensor(data_type=99, raw_data=bytes(8)),
    },
    "tensor-shape": {"a tensor's dims are not negative": with_tensor(dims=[-1])},
    "tensor-data": {
        "a tensor has all its elements": with_tensor(float_data=[1]),
        "an empty one has none": with_tensor(dims=[0], float_data=[1]),
        "one field holds them": with_tensor(float_data=[1, 2], raw_data=bytes(8)),
        "float_data is for floats": with_tensor(data_type=T.DOUBLE, float_data=[1, 2]),
        "int32_data is for narrow types": with_tensor(data_type=T.INT64, int32_data=[1, 2]),
        "string_data is for strings": with_tensor(string_data=[b"a", b"b"]),
        "int64_data is for int64": with_tensor(data_type=T.INT32, int64_data=[1, 2]),
        "double_data is for doubles": with_tensor(double_data=[1, 2]),
        "uint64_data is for uint32 and uint64": with_tensor(data_type=T.UINT16, uint64_data=[1, 2]),
        "raw_data is not for strings": with_tensor(data_type=T.STRING, raw_data=b"ab"),
        "raw elements have their full width": with_tensor(raw_data=bytes(4)),
        "a complex element has two parts": with_tensor(data_type=T.COMPLEX64, raw_data=bytes(8)),
        "a raw bool is 0 or 1": with_tensor(data_type=T.BOOL, raw_data=b"\1\xff"),
        "a narrow float is stored without a sign": with_tensor(data_type=T.FLOAT16, int32_data=[0, -17408]),
        "a byte holds two 4-bit elements": with_tensor(data_type=T.INT4, dims=[3], raw_data=b"\0"),
        "or four 2-bit ones": at_ir(13, with_tensor(data_type=T.INT2, dims=[5], raw_data=b"\0")),
        "a 6-bit item has no further bits": at_ir(
            14, with_tensor(data_type=T.FLOAT6E2M3, int32_data=[0, 64])
        ),
        "nor has 6-bit raw data": at_ir(14, with_tensor(data_type=T.FLOAT6E2M3, raw_data=b"\0\x10")),
        "an external tensor has no data of its own": outside({"float_data": [1, 2]}, location="w.bin"),
    },
    "tensor-surplus": {
        "a sparse tensor has one index for each value": edited(
            lambda m: m.graph.sparse_initializer[0].indices.int64_data.append(2), with_sparse([0, 1])
        )
    },
    "sparse-tensor": {
        "sparse indices ascend": with_sparse([1, 0]),
        "none repeats": with_sparse([1, 1]),
        "each lies in the shape": with_sparse([1, 3]),
    },
    "external-data": {
        "external data has a location": outside(offset="0"),
        "that is relative": outside(location="/w.bin"),
        "it does not lead upwards": outside(location="../w.bin"),
        "not even on the way": outside(location="folder/../w.bin"),
        "the file is there": outside(location="missing.bin"),
        "whatever its name starts with": outside(location="#missing"),
        "an offset is a number": outside(location="w.bin", offset="four"),
        "a length is": outside(location="w.bin", length="8.0"),
        "the length is not short": outside(location="w.bin", length="4"),
        "nor long": outside(location="w.bin", length="12"),
        "the data lies in the file": outside(location="w.bin", offset="12"),
        "strings are not external": outside({"data_type": T.STRING}, location="w.bin"),
    },
    "duplicate-function": {"each function has its own domain, name and overload": calling(RELU, RELU)},
    "function-signature": {
        "a function's attribute has a default or none": calling(
            ELU.replace("<slope>", "<slope, slope: float = 1.0>")
        ),
    },
    "function-recursion": {"no function calls itself": calling("F (a) => (b) { b = local.F(a) }")},
    "function-call": {
        "a call names an overload that exists": overloaded("one", "two"),
        "it names none if there is none": overloaded("", "two"),
        "and one if there are only overloads": overloaded("one", ""),
    },
    "function-opset": {
        "a function and its model agree on each operator": calling(RELU, opset=13),
        "in the function's subgraphs too": edited(
            lambda m: setattr(m.opset_import[0], "version", 22), calling(in_branch("Sin"))
        ),
    },
    "training-info": {
        "initialization has no input": training(
            start="(float[2, 3] z) => (float[2, 3] first) { first = Neg(z) }"
        ),
        "it sets initializers": training(firsts=[("x", "first")]),
        "to its own outputs": training(firsts=[("w", "y")]),
        "each of them once": training(firsts=[("w", "first")] * 2),
        "a binding needs its initialization": clear(
            lambda m: m.training_info[0], "initialization", training()
        ),
        "a step updates initializers": training(updates=[("rate", "next")]),
        "to outputs": training(updates=[("w", "t")]),
        "each once": training(updates=[("w", "next"), ("w", "y")]),
        "and in one step only": training(steps=2),
    },
    "device-configuration": {
        "a configuration has a name": edited(lambda m: m.configuration.add(num_devices=1), sharded()),
        "it has a number of devices": sharded(configuration={"num_devices": None}),
        "it names them all, or none": sharded(configuration={"device": ["a"]}),
        "a node names its configuration": sharded(placement={"configuration_id": None}),
        "which the model has": sharded(placement={"configuration_id": "trio"}),
        "a sharding names a tensor": sharded(sharding={"tensor_name": None}),
        "which is one of its node": sharded(sharding={"tensor_name": "y"}),
        "a sharded dim has an axis": sharded(dim={"axis": None}),
        "which the tensor has": sharded(dim={"axis": 2}),
        "it has a number of shards": sharded(dim={"simple_sharding": [{}]}),
    },
}

# No result depends on these, or the documents disagree, or onnx's own tools write them.
WARNINGS = {
    "ir-version": {
        "an annotation needs IR 5": at_ir(4, edited(lambda m: m.graph.quantization_annotation.add())),
        "a node's metadata needs IR 10": at_ir(9, edited(lambda m: m.graph.node[0].metadata_props.add())),
        "a function's value_info needs IR 10": at_ir(9, function_with(lambda f: f.value_info.add(name="a"))),
        "a sequence needs IR 6": at_ir(5, with_input({"sequence_type": {"elem_type": FLOATS}})),
        "a map does": at_ir(5, with_input(mapping(T.STRING))),
        "devices need IR 11": at_ir(10, sharded()),
    },
    "invalid-type": {
        "an optional declaration has an element type": described({"name": "t", "type": {"tensor_type": {}}})
    },
    "duplicate-opset": {
        "a function imports a domain once": function_with(
            lambda f: f.opset_import.add(domain="local", version=2)
        )
    },
    "tensor-surplus": {"a tensor has no more than its elements": with_tensor(float_data=[1, 2, 3])},
    "unknown-annotation": {
        "an annotation has a known key": edited(
            lambda m: m.graph.quantization_annotation.add(quant_parameter_tensor_names=[{"key": "SCALE"}])
        )
    },
}

PASSING = {
    # Nearly every exporter breaks these four, and no runtime minds.
    "a model without a domain": clear(lambda m: m, "domain"),
    "a name that is no C identifier": nodes('"/layer.0/t" = Relu(x) y = Relu("/layer.0/t")'),
    "such a name for a dim": set_fields(
        lambda m: m.graph.input[1].type.tensor_type.shape.dim[0], dim_param="a.b"
    ),
    "two graphs of one name": edited(lambda m: setattr(m.graph, "name", "a"), branching("p = Relu(x)")),
    # These come close to a row above.
    "a constant among a subgraph's inputs, in IR 3": looping("n, go, v, k", 3),
    "a default for an input of the main graph": with_tensor(name="x", dims=[2, 3], float_data=[0] * 6),
    "a value_info without a type": described({"name": "t"}),
    "a map from integers": with_input(mapping(T.UINT8)),
    "an early map in ONNX-ML": edited(
        lambda m: m.opset_import.add(domain="ai.onnx.ml", version=1), at_ir(3, with_input(mapping(T.STRING)))
    ),
    "external data": outside(location="w.bin", offset="8", length="8"),
    "an overload": overloaded("one", "one"),
    "a subgraph in a function": calling(in_branch("Sin")),
    "training": training(),
    "a step that does nothing": edited(lambda m: m.training_info.add()),
    "a step that gives out a value of the model": training("() => (float[2, 3] t) {}", updates=[("w", "t")]),
    "sharding": sharded(),
}

ROWS = {
    name: (model, {(code, severity)})
    for severity, table in (("error", ERRORS), ("warning", WARNINGS))
    for code, rows in table.items()
    for name, model in rows.items()
} | {name: (model, set()) for name, model in PASSING.items()}


@pytest.fixture
def path(name, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "w.bin").write_bytes(bytes(16))
    (tmp_path / "m.onnx").write_bytes(ROWS[name][0].SerializeToString())
    return tmp_path / "m.onnx"


def passes(module, path):
    try:
        module.check_model(path)
    except (module.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return True


def test_no_row_hides_another():
    assert len(ROWS) == sum(map(len, (*ERRORS.values(), *WARNINGS.values(), PASSING)))


@pytest.mark.parametrize("name", ROWS)
def test_the_full_check_finds_what_is_broken(name, path):
    assert {(found.code, found.severity) for found in onnxdefs.check(path).diagnostics} == ROWS[name][1]


@pytest.mark.parametrize("name", ROWS)
def test_the_basic_check_keeps_the_verdict_of_onnx(name, path):
    assert passes(checker, path) == passes(onnx.checker, path)


def linked(make):
    def build(folder):
        make(folder / "w.bin", folder / "link.bin")
        (folder / "link.onnx").write_bytes(outside(location="link.bin").SerializeToString())
        return folder / "link.onnx"

    return build


def chain(length):
    calls = [f"F{i or ''} (a) => (b) {{ b = local.F{i + 1}(a) }}" for i in range(length)]
    return calling(*calls, f"F{length} (a) => (b) {{ b = Relu(a) }}")


def many_functions(_):
    model = calling(RELU)
    for number in range(10_000):
        model.functions.add(name=f"F{number}", domain="local")
    return model


MICROSOFT = '"com.microsoft": 1'
# Each with whether we accept it. site/from-onnx.md lists them.
UNLIKE_ONNX = {
    "ai.onnx as a node's domain": (lambda _: set_fields(lambda m: m.graph.node[0], domain="ai.onnx"), True),
    "a function in the default domain": (
        lambda _: function_with(lambda f: setattr(f, "domain", ""), call="y = F(x)"),
        True,
    ),
    "more than 10,000 functions": (many_functions, True),
    "external data of a model in memory": (lambda _: outside(location="w.bin"), True),
    "a symbolic link to external data": (linked(os.symlink), True),
    "a hard link to external data": (linked(os.link), True),
    "a faulty node of com.microsoft": (
        lambda _: nodes("y = com.microsoft.Gelu(x, x)", imports=MICROSOFT),
        False,
    ),
    "calls that nest too deep": (lambda _: chain(101), False),
}


@pytest.mark.parametrize("case", UNLIKE_ONNX)
def test_the_basic_check_departs_from_onnx_where_the_manual_says(case, tmp_path):
    (tmp_path / "w.bin").write_bytes(bytes(16))
    build, is_accepted = UNLIKE_ONNX[case]
    model = build(tmp_path)
    assert (passes(checker, model), passes(onnx.checker, model)) == (is_accepted, not is_accepted)
