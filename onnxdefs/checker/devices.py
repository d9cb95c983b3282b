"""Device configurations: those that a model lists, and how its nodes are sharded under them."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from onnxdefs.checker.ir_versions import DEVICES, check_feature
from onnxdefs.checker.repeats import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.nodes import Block, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.proto import ModelProto
from onnxdefs.proto.messages import DeviceConfigurationProto, ShardingSpecProto
from onnxdefs.reporting.diagnostics import Problem, counted, did_you_mean, quoted
from onnxdefs.values.unknown import UNKNOWN

_CODE = "device-configuration"


def check_configurations(model: ModelProto, setting: Setting) -> None:
    for index, configuration in enumerate(model.configuration[:]):
        check_feature(DEVICES, setting)
        faults = _configuration_faults(configuration)
        setting.findings.extend(Path().into(f"configuration {index}"), (Problem(_CODE, f) for f in faults))
    for name in filter(None, repeated([each.name for each in model.configuration[:]])):
        problem = Problem(_CODE, "Two configurations have this name.", severity="warning")
        setting.findings.add(Path().named("configuration", name), problem)


def _configuration_faults(configuration: DeviceConfigurationProto) -> Iterator[str]:
    if not configuration.name:
        yield "The configuration has no name."
    if (count := configuration.num_devices) < 1:
        yield "The configuration needs a num_devices of 1 or more."
    elif (named := len(configuration.device)) not in (0, count):
        yield f"The configuration has {counted(count, 'device')}, but names {named}."


def check_placements(block: Block, setting: Setting) -> None:
    for node in block.nodes:
        if node.proto.device_configurations:
            setting.findings.extend(node.path, _placement_problems(node, setting.configurations), node.proto)


def _placement_problems(node: BoundNode, configurations: Collection[str]) -> Iterator[Problem]:
    for placement in node.proto.device_configurations:
        if not (name := placement.configuration_id):
            yield Problem(_CODE, "A device configuration of the node has no configuration_id.")
        elif name not in configurations:
            message = f"The model has no device configuration {quoted(name)}."
            yield Problem(_CODE, message, did_you_mean(name, configurations))
        for sharding in placement.sharding_spec:
            yield from (Problem(_CODE, fault) for fault in _sharding_faults(sharding, node))


def _sharding_faults(sharding: ShardingSpecProto, node: BoundNode) -> Iterator[str]:
    name = sharding.tensor_name
    if not name:
        yield "A sharding of the node names no tensor."
    elif name not in (*node.inputs, *node.outputs):
        yield f"The node shards {quoted(name)}, which is none of its inputs and outputs."
    for dim in sharding.sharded_dim:
        if not dim.HasField("axis"):
            yield f"A sharded dim of {quoted(name)} has no axis."
        if any(each.num_shards < 1 for each in dim.simple_sharding):
            yield f"A sharded dim of {quoted(name)} needs a num_shards of 1 or more."


def check_sharded_axes(block: Block, values: Values, findings: Findings) -> None:
    """These need the inferred ranks."""
    for node in block.nodes:
        for sharding in (each for at in node.proto.device_configurations for each in at.sharding_spec):
            if (shape := values.type_of(name := sharding.tensor_name).shape) is UNKNOWN:
                continue
            for dim in sharding.sharded_dim:
                if dim.HasField("axis") and not -len(shape) <= dim.axis < len(shape):
                    message = (
                        f"The node shards axis {dim.axis} of {quoted(name)}, which has rank {len(shape)}."
                    )
                    findings.add(node.path, Problem(_CODE, message), node.proto)
