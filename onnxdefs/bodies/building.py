"""Running a body, and naming what it emits."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from onnxdefs.bodies.emitter import NodeEmitter, Reference
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names, rename
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, FunctionProto, NodeProto
from onnxdefs.rules.bodies import BodyProgram, GraphValue, Impossible, Undecided
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import EMITTER
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema, SchemaError
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING


class BodyError(SchemaError):
    """The body cannot be built for this node."""

    def __init__(self, schema: OpSchema, cause: str) -> None:
        super().__init__(f"The body of {schema.label} cannot be built: {cause.rstrip('.')}.")


class BodyDeclines(BodyError):
    """Neither the body nor the node is at fault: too little is known, or the body excludes the case."""


def body_program(schema: OpSchema) -> BodyProgram:
    if schema.body is None:
        raise BodyError(schema, "it has none")
    return BodyProgram(program_of(schema), schema.body.source.text)


def body_opsets(schema: OpSchema, opset: int) -> dict[str, int]:
    """The opsets in which a body finds its operators, in the order of the search."""
    own, imports = {schema.domain: opset}, schema.body.imports if schema.body else {}
    return {**imports, **own} if schema.body and schema.body.prefers_imports else {**own, **imports}


def nodes_for(
    form: Form, types: Inputs, inputs: Sequence[str], outputs: Sequence[str], fresh: Callable[[str], str]
) -> list[NodeProto]:
    """The body's nodes between the given input and output names. `fresh` names the values inside."""
    assert form.signature is not None
    schema = form.signature.schema
    emitter = NodeEmitter(form.signature.registry, body_opsets(schema, form.signature.opset))
    given = [None if known is None else emitter.value("input", known) for known in types]
    try:
        made, nodes = _run(form, form.signature, given, emitter)
    except (Undecided, Impossible) as error:
        raise BodyDeclines(schema, str(error)) from None
    except OverBudget:
        raise BodyError(schema, "it takes more steps than the limit for one node") from None
    except (Violation, RuleFault) as error:
        raise BodyError(schema, str(error)) from error
    names = {value.name: name for value, name in zip(given, inputs, strict=True) if value is not None}
    wanted = (name for name, is_wanted in zip(outputs, form.wanted, strict=True) if is_wanted)
    names.update(zip(made, wanted, strict=True))

    def final_name(name: str) -> str:
        if name not in names:
            names[name] = fresh(emitter.wishes[name]) if name in emitter.wishes else name
        return names[name]

    rename(nodes, final_name)
    return nodes


def _run(
    form: Form, signature: Signature, inputs: Sequence[GraphValue | None], emitter: NodeEmitter
) -> tuple[list[str], list[NodeProto]]:
    schema = signature.schema
    program, body, attributes = program_of(schema), schema._once(body_program), dict(form.values)
    for name, attribute in form.listed:
        if attribute.ref_attr_name and name in schema.attributes:
            if not body.is_static:
                raise Undecided(f'the attribute "{name}" is a reference, whose value is not known')
            attributes[name] = Reference(attribute.ref_attr_name, schema.attributes[name].type)
        elif attribute.type == AttributeProto.TENSOR:
            attributes[name] = emitter.tensor(attribute.t)
    scope = program.scope(inputs, attributes, form.wanted)
    scope[EMITTER] = emitter
    scope.setdefault("opset", signature.opset)  # An attribute of this name keeps its meaning.
    program.match(scope)
    body.run(scope)
    results: list[object] = []
    for output in schema.outputs:
        result = scope.get(identifier(output.name))
        results += result if output.is_variadic and type(result) is tuple else [result]
    results += [None] * (len(form.wanted) - len(results))
    return emitter.finish([result for result, wanted in zip(results, form.wanted, strict=False) if wanted])


def function_for(form: Form, types: Inputs) -> FunctionProto:
    """The body as a function, whose inputs and outputs have the schema's names."""
    assert form.signature is not None
    schema, names = form.signature.schema, Names()
    inputs = [names.fresh(name) for name in _formal_names(schema.inputs, len(types))]
    outputs = [names.fresh(name) for name in _formal_names(schema.outputs, len(form.wanted))]
    nodes = nodes_for(form, types, inputs, outputs, names.fresh)
    function = FunctionProto(name=schema.name, domain=schema.domain, input=inputs, output=outputs, node=nodes)
    for domain, version in body_opsets(schema, form.signature.opset).items():
        function.opset_import.add(domain=domain, version=version)
    return function


def static_function(signature: Signature) -> FunctionProto:
    """The body for any node, with references to the attributes. It carries their defaults."""
    schema = signature.schema
    references = [(name, AttributeProto(name=name, ref_attr_name=name)) for name in schema.attributes]
    form = Form(signature, (True,) * len(schema.inputs), (True,) * len(schema.outputs), references)
    function = function_for(form, [ANYTHING] * len(schema.inputs))
    for name, attribute in schema.attributes.items():
        if attribute.default is None:
            function.attribute.append(name)
        else:
            function.attribute_proto.append(attribute.default_value)
    return function


def _formal_names(parameters: Sequence[OpSchema.FormalParameter], count: int) -> list[str]:
    return [
        parameters[min(index, len(parameters) - 1)].name if parameters else "value" for index in range(count)
    ]
