"""Model-local functions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from onnxdefs.checker.attributes import attribute_problems
from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.imports import import_problems, overflowing_imports
from onnxdefs.checker.ir_versions import FUNCTIONS, check_feature
from onnxdefs.checker.repeats import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.checker.value_infos import check_descriptions
from onnxdefs.model.functions import FunctionKey, function_key
from onnxdefs.model.names import defined_by
from onnxdefs.model.nodes import BoundFunction
from onnxdefs.model.reading import read_opsets
from onnxdefs.proto import FunctionProto
from onnxdefs.reporting.diagnostics import Problem, printable, quoted
from onnxdefs.schema.domains import domain_name


def check_functions(setting: Setting, compares_opsets: bool) -> None:
    opsets = dict(setting.opsets)
    seen: set[FunctionKey] = set()
    for function in setting.functions.listed:
        if (key := function_key(function.proto)) in seen:
            message = "An earlier function has the same domain, name and overload."
            setting.findings.add(function.path, Problem("duplicate-function", message))
        seen.add(key)
        # Of a domain that the model does not import, the first function to do so sets the opset.
        opsets = read_opsets(function.proto.opset_import[:]) | opsets
        check_function(function, setting._replace(opsets=opsets if compares_opsets else {}))
    for function, problem in setting.functions.problems():
        setting.findings.add(function.path, problem)


def check_function(function: BoundFunction, outer: Setting) -> None:
    proto, path = function.proto, function.path
    attributes = function.attribute_names
    setting = outer._replace(
        opsets=read_opsets(proto.opset_import[:]), function_attributes=frozenset(attributes)
    )
    setting.findings.extend(path, _signature_problems(proto, attributes, setting))
    setting.findings.extend(path, _opset_problems(function, setting, outer.opsets))
    setting.findings.extend(path, overflowing_imports(proto.opset_import[:]))
    check_descriptions(proto.value_info[:], path, setting)
    if setting.is_full:
        check_feature(FUNCTIONS, setting)
        setting.findings.extend(path, import_problems(proto.opset_import, domains={}))
        setting.findings.extend(path, _stray_descriptions(proto))
    for default in proto.attribute_proto[:]:
        setting.findings.extend(path, attribute_problems(default, setting, is_known=False))
    GraphChecker(setting).block(function, set(proto.input[:]), proto.output if setting.is_full else ())


def _signature_problems(
    function: FunctionProto, attributes: list[str], setting: Setting
) -> Iterator[Problem]:
    if not function.name:
        yield Problem("missing-name", "The function has no name.")
    if setting.ir_version >= FUNCTIONS.first_ir and not function.HasField("domain"):
        yield Problem("missing-name", "The function names no domain.")
    for kind, names in (
        ("input", function.input[:]),
        ("output", function.output[:]),
        ("attribute", attributes),
    ):
        for name in repeated(names):
            yield Problem("function-signature", f"The function lists the {kind} {quoted(name)} twice.")


def _stray_descriptions(function: FunctionProto) -> Iterator[Problem]:
    defined = {"", *function.input, *defined_by(function.node)} if function.value_info else ()
    for info in function.value_info:
        if info.name not in defined:
            message = f"The value_info describes {quoted(info.name)}, which the function does not define."
            yield Problem("undefined-value", message)


def _opset_problems(function: BoundFunction, setting: Setting, outer: Mapping[str, int]) -> Iterator[Problem]:
    differing = {domain for domain, opset in setting.opsets.items() if outer.get(domain, opset) != opset}
    nodes = (node for _, node in function.walk()) if setting.is_full else function.nodes
    used = ((node.domain, node.op_type) for node in nodes) if differing else ()
    for domain, op_type in dict.fromkeys(pair for pair in used if pair[0] in differing):
        here, there = setting.opsets[domain], outer[domain]
        if setting.registry.find(op_type, here, domain) is not setting.registry.find(op_type, there, domain):
            message = (
                f"The function imports {printable(domain_name(domain))} at opset {here} "
                f"and the model at {there}, which have different versions of {printable(op_type)}."
            )
            yield Problem("function-opset", message)
