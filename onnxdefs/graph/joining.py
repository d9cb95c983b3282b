"""Copying inlined models into the one that is being written: in its opsets, and under free names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from warnings import warn

from onnxdefs.graph.sources import Inlined
from onnxdefs.graph.versioning import DEFAULT_OPSET, Choice, disagreement, opsets_in_use
from onnxdefs.model.functions import function_key
from onnxdefs.model.names import Names, defined_by, needed_for, nodes_within, read_by, rename
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import GraphProto, ModelProto, TensorProto
from onnxdefs.proto.files import copy_of


def with_opsets(step: Inlined, choices: Mapping[str, Choice]) -> BoundModel:
    """A copy of the model that gives the same results under the chosen opsets. Raises Disagreement."""
    proto, registry, own = step.model.proto, step.model.registry, opsets_in_use(step.model)
    moved = {domain: choices[domain].version for domain in own if own[domain] != choices[domain].version}
    if not moved:
        return BoundModel(copy_of(proto), registry)
    # Few graphs need the converter.
    from onnxdefs.rewriting.conversion import ConversionError, Request, convert_in_place

    # A conversion of another domain may bring in nodes of the default one.
    default = choices[""].version if "" in choices else DEFAULT_OPSET
    try:
        copy, request = copy_of(proto), Request({"": default, **moved})
        for warning in convert_in_place(copy, request, registry).warnings:
            warn(warning, stacklevel=2)
        return BoundModel(copy, registry)
    except ConversionError as error:
        domain = min(moved)
        raise disagreement(domain, Choice(own[domain], step.label), choices[domain], str(error)) from None


class Joiner:
    """A model that is inlined twice has its weights and its functions stored once."""

    def __init__(self, target: ModelProto, value_names: Names, node_names: Names) -> None:
        self._target, self._value_names, self._node_names = target, value_names, node_names
        self._weights: dict[str, list[TensorProto]] = {}
        """The initializers that were added, by the name that they had."""

    def add(
        self,
        graph: GraphProto,
        model: BoundModel,
        inputs: Mapping[str, str],
        outputs: Mapping[str, str],
        prefix: str,
    ) -> None:
        """Add what the outputs need, and use up `model`. The mappings give the names in the target."""
        self._target.ir_version = max(self._target.ir_version, model.proto.ir_version)
        self._add_functions(model)
        inner, names = model.proto.graph, {**inputs, **outputs}
        nodes = needed_for(outputs, inner.node[:])
        needed = {*outputs, *(name for node in nodes for name in read_by(node))}
        # A subgraph may hide an input by a value of the same name, which must not hide what is given for it.
        for name in sorted(inputs.keys() & set(defined_by(nodes))):
            names[name] = self._value_names.fresh(prefix + name)
            graph.node.add(op_type="Identity", input=[inputs[name]], output=[names[name]])

        def new_name(name: str) -> str:
            if name not in names:
                names[name] = self._value_names.fresh(prefix + name)
            return names[name]

        for tensor in (each for each in inner.initializer if each.name in needed):
            own = tensor.name
            if own not in outputs and (twin := self._twin_of(tensor)):
                names[own] = twin
            else:
                (added := self._target.graph.initializer.add()).CopyFrom(tensor)
                added.name = new_name(own)
                self._weights.setdefault(own, []).append(added)
        for sparse in (each for each in inner.sparse_initializer if each.values.name in needed):
            sparse.values.name = new_name(sparse.values.name)
            self._target.graph.sparse_initializer.add().CopyFrom(sparse)
        rename(nodes, new_name)
        for node in (each for each in nodes_within(nodes) if each.name):
            node.name = self._node_names.fresh(prefix + node.name)
        for node in nodes:
            graph.node.add().CopyFrom(node)

    def _twin_of(self, tensor: TensorProto) -> str | None:
        """The name of an equal initializer of an earlier model."""
        own = tensor.name
        for earlier in self._weights.get(own, ()):
            tensor.name = earlier.name
            if tensor == earlier:
                return earlier.name
        tensor.name = own
        return None

    def _add_functions(self, model: BoundModel) -> None:
        present = {function_key(each): each for each in self._target.functions}
        functions = model.proto.functions
        if any(present.get(function_key(each), each) != each for each in functions):
            _rename_functions(model, (each.name for each in present.values()))
        self._target.functions.extend(each for each in functions if function_key(each) not in present)


def _rename_functions(model: BoundModel, taken: Iterable[str]) -> None:
    """All that are taken get new names, since one that reads the same may call one that does not."""
    functions, taken = model.proto.functions, set(taken)
    free = Names([*taken, *(each.name for each in functions)])
    names = {each.name: free.fresh(each.name) for each in functions if each.name in taken}
    for node in [node.proto for _, node in model.walk() if model.functions.called_by(node)]:
        node.op_type = names.get(node.op_type, node.op_type)
    for function in functions:
        function.name = names.get(function.name, function.name)
