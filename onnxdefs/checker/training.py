"""Training information: its graphs, and the bindings of their outputs to initializers."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.ir_versions import TRAINING, check_feature
from onnxdefs.checker.repeats import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.names import stored_names
from onnxdefs.model.nodes import BoundGraph
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.messages import StringStringEntryProto
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, quoted
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.walk import Walk

_CODE = "training-info"


class _Names(NamedTuple):
    inputs: set[str]
    initializers: set[str]
    computed: set[str]
    outputs: set[str]

    @classmethod
    def of(cls, graph: BoundGraph) -> _Names:
        proto = graph.proto
        return cls(
            {info.name for info in proto.input},
            set(stored_names(proto)),
            {name for node in graph.nodes for name in node.outputs},
            {info.name for info in proto.output},
        )


def check_training(model: BoundModel, setting: Setting) -> None:
    check_feature(TRAINING, setting)
    main, graphs = _Names.of(model.graph), model.training_graphs()
    updated: set[str] = set()
    for index, info in enumerate(model.proto.training_info):
        start, algorithm = graphs[2 * index : 2 * index + 2]
        _check_initialization(start, main, setting)
        _check_algorithm(algorithm, main, setting)
        path, own = Path().into(f"training_info {index}"), _Names.of(algorithm)
        variables = main.initializers | own.initializers
        setting.findings.extend(
            path.into("initialization_binding"),
            _binding_problems(info.initialization_binding, variables, _Names.of(start).outputs, ()),
        )
        setting.findings.extend(
            path.into("update_binding"),
            _binding_problems(info.update_binding, variables, own.outputs | main.outputs, updated),
        )
        updated.update(entry.key for entry in info.update_binding)


def infer_training(model: BoundModel, walk: Walk, findings: Findings) -> None:
    for graph in model.training_graphs():
        walk.graph(graph, Frame(findings, {}), walk.values_in(model.graph))


def _check_initialization(graph: BoundGraph, main: _Names, setting: Setting) -> None:
    """It runs by itself, and sees only the model's variables."""
    if graph.proto.ListFields():
        shadowed = _Names.of(graph).computed
        GraphChecker(setting, main.initializers - shadowed).graph(graph)
    for info in graph.proto.input:
        problem = Problem(_CODE, "The graph that initializes the training takes no inputs.")
        setting.findings.add(graph.path.named("input", info.name), problem)


def _check_algorithm(graph: BoundGraph, main: _Names, setting: Setting) -> None:
    """It continues the main graph, so the two together must be one valid graph."""
    if graph.proto.ListFields():
        GraphChecker(setting, main.inputs | main.initializers | main.computed).graph(graph)
    own = _Names.of(graph)
    for kind, names in (
        ("input", own.inputs & (main.inputs | main.computed)),
        ("initializer", own.initializers & (main.initializers | main.computed)),
    ):
        for name in sorted(filter(None, names), key=quoted):
            message = f"{quoted(name)} is already a value of the main graph."
            problem = Problem("duplicate-value", message, "each value needs its own name.")
            setting.findings.add(graph.path.named(kind, name), problem)


def _binding_problems(
    binding: Sequence[StringStringEntryProto], variables: set[str], outputs: set[str], taken: Collection[str]
) -> Iterator[Problem]:
    keys = [entry.key for entry in binding]
    for key in (*repeated(keys), *(key for key in keys if key in taken)):
        yield Problem(_CODE, f"{quoted(key)} is assigned more than once.")
    for entry in binding:
        if entry.key not in variables:
            message = f"{quoted(entry.key)} is no initializer of the main graph or of the algorithm."
            yield Problem(_CODE, message, did_you_mean(entry.key, variables))
        if entry.value not in outputs:
            message = (
                f"{quoted(entry.key)} is assigned {quoted(entry.value)}, which is no output of this step."
            )
            yield Problem(_CODE, message, did_you_mean(entry.value, outputs))
