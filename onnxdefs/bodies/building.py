"""Running a body, and naming what it emits."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from onnxdefs.bodies.emitter import NodeEmitter, Reference
from onnxdefs.model.names import Names, rename
from onnxdefs.proto import AttributeProto, FunctionProto, NodeProto
from onnxdefs.proto.value_types import read_attributes
from onnxdefs.registry import Registry
from onnxdefs.rules.bodies import BodyProgram, Impossible, Undecided
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import EMITTER
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema, SchemaError
from onnxdefs.values.unknown import RULE_FAULTS, OverBudget, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType


class BodyError(SchemaError):
    """The body cannot be built for this node. `lacks_knowledge` if known types or shapes would help."""

    def __init__(self, schema: OpSchema, cause: str, lacks_knowledge: bool = False) -> None:
        super().__init__(f"The body of {schema.label} cannot be built: {cause.rstrip('.')}.")
        self.lacks_knowledge = lacks_knowledge


class Use(NamedTuple):
    """All that a body may depend on. An input that is left out is None."""

    schema: OpSchema
    opset: int
    inputs: Sequence[ValueType | None]
    attributes: Mapping[str, AttributeProto]
    wanted: Sequence[bool]


def body_program(schema: OpSchema) -> BodyProgram:
    if schema.body is None:
        raise BodyError(schema, "it has none")
    return BodyProgram(program_of(schema), schema.body.source.text)


def body_opsets(schema: OpSchema, opset: int) -> dict[str, int]:
    """The opsets in which a body finds its operators, in the order of the search."""
    own, imports = {schema.domain: opset}, schema.body.imports if schema.body else {}
    return {**imports, **own} if schema.body and schema.body.prefers_imports else {**own, **imports}


def nodes_for(
    use: Use,
    registry: Registry,
    inputs: Sequence[str],
    outputs: Sequence[str],
    fresh: Callable[[str], str],
    opsets: Mapping[str, int] | None = None,
) -> list[NodeProto]:
    """The body's nodes between the given input and output names. `fresh` names the values inside."""
    emitter = NodeEmitter(registry, opsets or body_opsets(use.schema, use.opset))
    try:
        given, made, nodes = _run(use, emitter)
    except (Undecided, Impossible) as error:
        raise BodyError(use.schema, str(error), lacks_knowledge=True) from None
    except OverBudget:
        raise BodyError(use.schema, "it takes more steps than the limit for one node") from None
    except (Violation, *RULE_FAULTS) as error:
        raise BodyError(use.schema, str(error)) from error
    names = {value.name: name for value, name in zip(given, inputs, strict=True) if value is not None}
    names.update(
        zip(made, (name for name, wanted in zip(outputs, use.wanted, strict=True) if wanted), strict=True)
    )

    def final_name(name: str) -> str:
        if name not in names:
            names[name] = fresh(emitter.wishes[name]) if name in emitter.wishes else name
        return names[name]

    rename(nodes, final_name)
    return nodes


def _run(use: Use, emitter: NodeEmitter) -> tuple[list[Any], list[str], list[NodeProto]]:
    schema, program = use.schema, program_of(use.schema)
    inputs = [None if known is None else emitter.value("input", known) for known in use.inputs]
    attributes = read_attributes(use.attributes.items())
    for name, attribute in use.attributes.items():
        if attribute.ref_attr_name and name in schema.attributes:
            if not schema._once(body_program).is_static:
                raise Undecided(f'the attribute "{name}" is a reference, whose value is not known')
            attributes[name] = Reference(attribute.ref_attr_name, schema.attributes[name].type)
        elif attribute.type == AttributeProto.TENSOR:
            attributes[name] = emitter.tensor(attribute.t)
    scope = program.scope(inputs, attributes, use.wanted)
    scope["opset"], scope[EMITTER] = use.opset, emitter
    program.match(scope)
    schema._once(body_program).run(scope)
    results: list[Any] = []
    for output in schema.outputs:
        result = scope.get(identifier(output.name))
        results += (result or ()) if output.is_variadic else [result]
    return inputs, *emitter.finish([results[index] for index, wanted in enumerate(use.wanted) if wanted])


def function_for(use: Use, registry: Registry) -> FunctionProto:
    """The body as a function, whose inputs and outputs have the schema's names."""
    schema, names = use.schema, Names()
    inputs = [names.fresh(name) for name in _formal_names(schema.inputs, len(use.inputs))]
    outputs = [names.fresh(name) for name in _formal_names(schema.outputs, len(use.wanted))]
    nodes = nodes_for(use, registry, inputs, outputs, names.fresh)
    function = FunctionProto(name=schema.name, domain=schema.domain, input=inputs, output=outputs, node=nodes)
    for domain, version in body_opsets(schema, use.opset).items():
        function.opset_import.add(domain=domain, version=version)
    return function


def static_function_at(schema: OpSchema, opset: int, registry: Registry) -> FunctionProto:
    """The body for any node, with references to the attributes. It carries their defaults."""
    references = {name: AttributeProto(name=name, ref_attr_name=name) for name in schema.attributes}
    use = Use(schema, opset, [ANYTHING] * len(schema.inputs), references, [True] * len(schema.outputs))
    function = function_for(use, registry)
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
