"""Running a body, and naming what it emits."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import compress
from typing import NamedTuple

from onnxdefs.bodies.emitter import NodeEmitter, PassedAttribute
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names, rename
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, FunctionProto, NodeProto
from onnxdefs.rules.bodies import BodyProgram, Impossible, Undecided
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
        self.cause = cause.rstrip(".")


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


class Ports(NamedTuple):
    """The names between which new nodes go. `fresh` names the values inside."""

    inputs: Sequence[str]
    outputs: Sequence[str]
    fresh: Callable[[str], str]


def nodes_for(
    form: Form, types: Inputs, inputs: Sequence[str], outputs: Sequence[str], fresh: Callable[[str], str]
) -> list[NodeProto]:
    """The body's nodes between the given input and output names. `fresh` names the values inside."""
    assert form.signature is not None
    schema = form.signature.schema
    emitter = NodeEmitter(form.signature.registry, body_opsets(schema, form.signature.opset))
    body = schema._once(body_program)
    with body_errors(schema):
        run = BodyRun(form, types, emitter, passes_references=body.is_static)
        run.scope.setdefault("opset", form.signature.opset)  # An attribute of this name keeps its meaning.
        body.run(run.scope)
        return run.finish(run.assigned_outputs(), Ports(inputs, outputs, fresh))


@contextmanager
def body_errors(schema: OpSchema) -> Iterator[None]:
    try:
        yield
    except (Undecided, Impossible) as error:
        raise BodyDeclines(schema, str(error)) from None
    except OverBudget:
        raise BodyError(schema, "it takes more steps than the limit for one node") from None
    except (Violation, RuleFault) as error:
        raise BodyError(schema, str(error)) from error


class BodyRun:
    """One node as a body sees it, and the nodes that the body emits for it."""

    def __init__(self, form: Form, types: Inputs, emitter: NodeEmitter, passes_references: bool) -> None:
        assert form.signature is not None
        self.form, self.schema, self.emitter = form, form.signature.schema, emitter
        self.inputs = [None if known is None else emitter.value("input", known) for known in types]
        program, attributes = program_of(self.schema), dict(form.values)
        for name, attribute in form.listed:
            if attribute.ref_attr_name and name in self.schema.attributes:
                if not passes_references:
                    raise Undecided(f'the attribute "{name}" is a reference, whose value is not known')
                attributes[name] = PassedAttribute(attribute.ref_attr_name, self.schema.attributes[name].type)
            elif attribute.type == AttributeProto.TENSOR:
                attributes[name] = emitter.tensor(attribute.t)
        self.scope = program.scope(self.inputs, attributes, form.wanted)
        self.scope[EMITTER] = emitter
        program.match(self.scope)

    def assigned_outputs(self) -> list[object]:
        results: list[object] = []
        for output in self.schema.outputs:
            result = self.scope.get(identifier(output.name))
            results += result if output.is_variadic and type(result) is tuple else [result]
        return results + [None] * (len(self.form.wanted) - len(results))

    def finish(self, results: Sequence[object], ports: Ports) -> list[NodeProto]:
        """The nodes that the results need. There is one result for each output of the node."""
        emitter, wanted = self.emitter, self.form.wanted
        made, nodes = emitter.finish(list(compress(results, wanted)))
        names = {value.name: name for value, name in zip(self.inputs, ports.inputs, strict=True) if value}
        names.update(zip(made, compress(ports.outputs, wanted), strict=True))

        def final_name(name: str) -> str:
            if name not in names:
                names[name] = ports.fresh(emitter.wishes[name]) if name in emitter.wishes else name
            return names[name]

        rename(nodes, final_name)
        return nodes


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
