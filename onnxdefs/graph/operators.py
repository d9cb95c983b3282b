"""An operator as an object that can be called, and the opset modules that hold such objects.

`install_opset` and `package_registry` are a stored format: users' generated packages call them from here.
"""

from __future__ import annotations

import inspect
import os
from collections import namedtuple
from collections.abc import Callable
from functools import cached_property

from onnxdefs.graph.calls import call
from onnxdefs.graph.naming import OUTPUT_COUNT, python_names
from onnxdefs.graph.views import NodeView
from onnxdefs.model.signature import Signature
from onnxdefs.proto.files import Message
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.registry.folders import open_folder
from onnxdefs.registry.hints import explain_absence
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import is_standard_domain

_Parameter = inspect.Parameter


class Operator:
    """One operator as one opset has it. A call adds a node, and gives its outputs."""

    def __init__(self, schema: OpSchema, registry: Registry, opset: int) -> None:
        self._signature = Signature(schema, registry, opset)
        self.__name__, self.__doc__ = schema.name, schema.doc

    @property
    def schema(self) -> OpSchema:
        """The schema of this version."""
        return self._signature.schema

    def __call__(self, /, *inputs: object, **keywords: object) -> object:
        outputs: list[object] = [*call(self._signature, inputs, keywords)]
        formal = self.schema.outputs
        if len(formal) == 1:
            return tuple(outputs) if formal[0].is_variadic else outputs[0]
        if formal and formal[-1].is_variadic:
            outputs[len(formal) - 1 :] = [tuple(outputs[len(formal) - 1 :])]
        return self._outputs(*outputs)

    def view(self, node: Message) -> NodeView:
        """A node of this operator, ours or onnx's, with its inputs, outputs and attributes by name."""
        return NodeView(self._signature, node)

    @cached_property
    def _outputs(self) -> Callable[..., object]:
        return namedtuple(f"{identifier(self.schema.name)}Outputs", python_names(self.schema).fields)

    @cached_property
    def __signature__(self) -> inspect.Signature:
        schema, names = self.schema, python_names(self.schema)
        parameters = [
            _Parameter(name, _Parameter.VAR_POSITIONAL)
            if formal.is_variadic
            else _Parameter(
                name,
                _Parameter.POSITIONAL_OR_KEYWORD,
                default=None if index >= names.required else _Parameter.empty,
            )
            for index, (name, formal) in enumerate(zip(names.inputs, schema.inputs, strict=True))
        ]
        for name, formal in names.attributes.items():
            default = _Parameter.empty if formal.required else formal.default
            parameters.append(_Parameter(name, _Parameter.KEYWORD_ONLY, default=default))
        if any(output.is_variadic for output in schema.outputs):
            parameters.append(_Parameter(OUTPUT_COUNT, _Parameter.KEYWORD_ONLY, default=None))
        parameters.append(_Parameter(names.node_name, _Parameter.KEYWORD_ONLY, default=None))
        return inspect.Signature(parameters)

    def __repr__(self) -> str:
        return f"<operator {self.schema.label}>"


def install_opset(
    module: dict[str, object], domain: str, opset: int, registry: Callable[[], Registry] = default_registry
) -> None:
    """Give a module the operators of one opset. Each is made when it is first asked for."""

    def names() -> dict[str, str]:
        present = (name for name in registry().names(domain) if registry().has(name, opset, domain))
        return {identifier(name): name for name in present}

    def find(name: str) -> object:
        if name == "__all__":
            return list(names())
        if name.startswith("__"):
            raise AttributeError(name)
        schema = registry().find(name, opset, domain) or registry().find(names().get(name, ""), opset, domain)
        if schema is None:
            raise AttributeError(" ".join(filter(None, explain_absence(registry(), name, opset, domain))))
        return module.setdefault(name, Operator(schema, registry(), opset))

    module.update(__getattr__=find, __dir__=lambda: list(names()))


def package_registry(module_file: str) -> Registry:
    """The default registry, with the domains that a generated package carries in place of any namesakes."""
    registry, folder = default_registry().copy(), os.path.join(os.path.dirname(module_file), "schemas")
    for layer in (source.layer() for source in open_folder(folder)):
        if not is_standard_domain(name := layer.domain.name):
            if name in registry.domains:
                registry.remove_domain(name)
            continue
        for op_type, versions in layer.operators.items():  # It only adds to this domain.
            for version in versions.keys() & registry.versions(op_type, name):
                registry.deregister_schema(op_type, version, name)
    registry.load(folder)
    return registry
