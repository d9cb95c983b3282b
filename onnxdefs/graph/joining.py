"""Copying inlined models into the one that is being written: in its opsets, and under free names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from onnxdefs.graph.sources import Inlined
from onnxdefs.graph.versioning import Choice, disagreement
from onnxdefs.model.findings import Findings
from onnxdefs.model.functions import function_key
from onnxdefs.model.names import Names, defined_by, needed_for, nodes_within, read_by, rename
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import GraphProto, ModelProto, TensorProto
from onnxdefs.proto.files import copy_of
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.schema.domains import domain_key
from onnxdefs.shape_inference.models import walk_model


def with_opsets(step: Inlined, choices: Mapping[str, Choice]) -> BoundModel:
    """A copy of the model that means the same under the chosen opsets. Raises Disagreement."""
    model = BoundModel(copy_of(step.model.proto), step.model.registry)
    _require_same_meaning(model, step.label, choices)
    for function in model.proto.functions:
        for each in function.opset_import:
            if choice := choices.get(domain_key(each.domain)):
                each.version = choice.version
    return model


def _require_same_meaning(model: BoundModel, label: str, choices: Mapping[str, Choice]) -> None:
    strays = [
        (block, node, choice)
        for block, node in model.walk()
        if (choice := choices.get(node.domain))
        and choice.version != block.binder.opsets[node.domain]
        and not model.functions.called_by(node)
    ]
    if not strays:
        return
    walk = walk_model(model, Findings())
    for block, node, choice in strays:
        types = walk.values_in(block).of(node.inputs) if block in walk.visits else None
        unknown = None if node.schema else f"{quoted(node.op_type)} is not a known operator."
        if reason := unknown or relabelling_obstacle(node.form, choice.version, types):
            own = Choice(block.binder.opsets[node.domain], label)
            raise disagreement(node.domain, own, choice, f"{node.path}: {reason}")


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
