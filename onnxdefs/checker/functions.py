"""Model-local functions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from onnxdefs.checker.attributes import attribute_problems
from onnxdefs.checker.element_types import check_element_types, declared_element_types
from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.nodes import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.model.functions import FunctionKey, function_key
from onnxdefs.model.nodes import BoundFunction
from onnxdefs.model.reading import read_opsets
from onnxdefs.proto import FunctionProto
from onnxdefs.reporting.diagnostics import Problem, printable, quoted
from onnxdefs.schema.domains import domain_name

FIRST_IR_WITH_FUNCTIONS = 8


def check_functions(setting: Setting, compares_opsets: bool) -> None:
    opsets = dict(setting.opsets)
    seen: set[FunctionKey] = set()
    for function in setting.functions.listed:
        if (key := function_key(function.proto)) in seen:
            message = "An earlier function has the same domain, name and overload."
            setting.findings.add(function.path, Problem("duplicate-function", message))
        seen.add(key)
        # Of a domain that the model does not import, the first function to do so sets the opset.
        opsets = read_opsets(function.proto.opset_import) | opsets
        check_function(function, setting._replace(opsets=opsets if compares_opsets else {}))
    for function, problem in setting.functions.problems():
        setting.findings.add(function.path, problem)


def check_function(function: BoundFunction, outer: Setting) -> None:
    proto, path = function.proto, function.path
    attributes = [*proto.attribute, *(default.name for default in proto.attribute_proto)]
    setting = outer._replace(
        opsets=read_opsets(proto.opset_import), function_attributes=frozenset(attributes)
    )
    setting.findings.extend(path, _signature_problems(proto, attributes, setting))
    setting.findings.extend(path, _opset_problems(function, setting, outer.opsets))
    check_element_types(declared_element_types(proto.value_info), setting)
    for default in proto.attribute_proto:
        setting.findings.extend(path, attribute_problems(default, setting, is_known=False))
    GraphChecker(setting).block(function, set(proto.input), proto.output if setting.is_full else ())


def _signature_problems(
    function: FunctionProto, attributes: list[str], setting: Setting
) -> Iterator[Problem]:
    if not function.name:
        yield Problem("missing-name", "The function has no name.")
    if setting.ir_version >= FIRST_IR_WITH_FUNCTIONS and not function.HasField("domain"):
        yield Problem("missing-name", "The function names no domain.")
    for kind, names in (
        ("input", function.input[:]),
        ("output", function.output[:]),
        ("attribute", attributes),
    ):
        for name in repeated(names):
            yield Problem("function-signature", f"The function lists the {kind} {quoted(name)} twice.")


def _opset_problems(function: BoundFunction, setting: Setting, outer: Mapping[str, int]) -> Iterator[Problem]:
    differing = {domain for domain, opset in setting.opsets.items() if outer.get(domain, opset) != opset}
    used = ((node.domain, node.op_type) for node in function.nodes) if differing else ()
    for domain, op_type in dict.fromkeys(pair for pair in used if pair[0] in differing):
        here, there = setting.opsets[domain], outer[domain]
        if setting.registry.find(op_type, here, domain) is not setting.registry.find(op_type, there, domain):
            message = (
                f"The function imports {printable(domain_name(domain))} at opset {here} "
                f"and the model at {there}, which have different versions of {printable(op_type)}."
            )
            yield Problem("function-opset", message)
