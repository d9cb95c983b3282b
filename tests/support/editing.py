"""Small valid models, and edits that put one mistake into them."""

from onnx import TensorProto

from tests.support.models import parsed

LOCAL = '"local": 1'
FUNCTION = '<domain: "local", opset_import: ["": {}, "local": 1]> {}'


def nodes(text, opset=21, imports="", after="", y="float[2, 3]"):
    return parsed(f"g (float[2, 3] x, int64[2, 3] i) => ({y} y) {{ {text} }} {after}", opset, imports)


def calling(*functions, call="y = local.F(x)", opset=21):
    return nodes(call, imports=LOCAL, after=" ".join(FUNCTION.format(opset, each) for each in functions))


def edited(edit, model=None):
    model = model or nodes("t = LeakyRelu<alpha = 0.5>(x) y = Relu(t)")
    edit(model)
    return model


def set_fields(pick, **fields):
    return edited(lambda model: [setattr(pick(model), key, value) for key, value in fields.items()])


def with_tensor(**fields):
    tensor = TensorProto(**{"name": "w", "data_type": 1, "dims": [2]} | fields)
    return edited(lambda model: model.graph.initializer.append(tensor))


def external(location):
    return with_tensor(data_location=1, external_data=[{"key": "location", "value": location}])


def attribute(model):
    return model.graph.node[0].attribute[0]
