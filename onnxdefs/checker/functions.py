"""Model-local functions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from onnxdefs.checker.attributes import attribute_problems
from onnxdefs.checker.element_types import check_element_types, declared_element_types
from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.nodes import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Path
from onnxdefs.model.functions import FunctionKey, call_problems, function_key, function_table
from onnxdefs.proto import FunctionProto
from onnxdefs.reporting.diagnostics import Problem, printable, quoted
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.shape_inference.walk import read_opsets

FIRST_IR_WITH_FUNCTIONS = 8


def check_functions(functions: Sequence[FunctionProto], setting: Setting, compares_opsets: bool) -> None:
    opsets = dict(setting.opsets)
    seen: set[FunctionKey] = set()
    for function in functions:
        if function_key(function) in seen:
            message = "An earlier function has the same domain, name and overload."
            setting.findings.add(Path().function(function), Problem("duplicate-function", message))
        seen.add(function_key(function))
        # Of a domain that the model does not import, the first function to do so sets the opset.
        opsets = read_opsets(function.opset_import) | opsets
        check_function(function, setting._replace(opsets=opsets if compares_opsets else {}))
    for function, problem in call_problems(function_table(functions)):
        setting.findings.add(Path().function(function), problem)


def check_function(function: FunctionProto, outer: Setting) -> None:
    path, opsets = Path().function(function), read_opsets(function.opset_import)
    attributes = [*function.attribute, *(default.name for default in function.attribute_proto)]
    setting = outer._replace(opsets=opsets, function_attributes=frozenset(attributes))
    setting.findings.extend(path, _signature_problems(function, attributes, setting))
    setting.findings.extend(path, _opset_problems(function, setting, outer.opsets))
    check_element_types(declared_element_types(function.value_info), setting)
    for default in function.attribute_proto:
        setting.findings.extend(path, attribute_problems(default, setting, is_known=False))
    outputs = function.output if setting.is_full else ()
    GraphChecker(setting).body(function.node[:], set(function.input), outputs, path)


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


def _opset_problems(function: FunctionProto, setting: Setting, outer: Mapping[str, int]) -> Iterator[Problem]:
    differing = {domain for domain, opset in setting.opsets.items() if outer.get(domain, opset) != opset}
    used = ((domain_key(node.domain), node.op_type) for node in function.node) if differing else ()
    for domain, op_type in dict.fromkeys(pair for pair in used if pair[0] in differing):
        here, there = setting.opsets[domain], outer[domain]
        if setting.registry.find(op_type, here, domain) is not setting.registry.find(op_type, there, domain):
            message = (
                f"The function imports {printable(domain_name(domain))} at opset {here} "
                f"and the model at {there}, which have different versions of {printable(op_type)}."
            )
            yield Problem("function-opset", message)
