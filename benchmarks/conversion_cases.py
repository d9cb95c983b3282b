"""The standard's test cases at five opsets: python -m benchmarks.conversion_cases [--list] [OPERATOR...]"""

import re
import sys
from collections import Counter
from typing import NamedTuple

import onnx

import onnxdefs
from tests.support.converting import first_result, numbers_fault, validity_fault
from tests.support.judging import as_array
from tests.support.operators import REGISTRY
from tests.support.standard_cases import Case, plain_cases

OPSETS = (11, 13, 17, 21, 26)
RANDOM = {"Bernoulli"}
EVERYDAY_TYPES = {
    getattr(onnx.TensorProto, name)
    for name in (
        *("FLOAT16", "FLOAT", "DOUBLE", "BOOL", "STRING"),
        *(f"{sign}INT{width}" for sign in ("", "U") for width in (8, 16, 32, 64)),
    )
}


class Outcome(NamedTuple):
    case: Case
    opset: int
    verdict: str
    reason: str = ""


def element_type(type_proto):
    inner = getattr(type_proto, type_proto.WhichOneof("value"))
    if isinstance(inner, onnx.TypeProto.Map):
        return element_type(inner.value_type)
    return inner.elem_type if isinstance(inner.elem_type, int) else element_type(inner.elem_type)


def is_everyday(model):
    return all(
        element_type(info.type) in EVERYDAY_TYPES for info in (*model.graph.input, *model.graph.output)
    )


def targets(model):
    """The other opsets that have each of the model's operators, unless it has a function body."""
    opsets = {each.domain: each.version for each in model.opset_import}
    if any(node.domain for node in model.graph.node):
        return []
    bodiless = [
        node.op_type for node in model.graph.node if not REGISTRY.find(node.op_type, opsets[""], "").body
    ]
    return [
        opset
        for opset in OPSETS
        if opset != opsets[""] and all(REGISTRY.find(name, opset, "") for name in bodiless)
    ]


def outcome(case, opset):
    source = case.model
    try:
        result = onnxdefs.convert(source, opset)
    except onnxdefs.ConversionError as error:
        reason = error.diagnostics[0].message if error.diagnostics else str(error)
        return Outcome(case, opset, "refused", reason)
    expected = [each if each is None or isinstance(each, list) else as_array(each) for each in case.outputs]
    if fault := validity_fault(result):
        return Outcome(case, opset, "wrong", fault)
    if case.operator in RANDOM:
        fault = form_fault(first_result(result, case.feeds), expected)
    else:
        fault = numbers_fault(result, source, case.feeds, expected)
    return Outcome(case, opset, "wrong", fault) if fault else Outcome(case, opset, "right")


def form_fault(found, expected):
    """Random numbers can agree only in type and shape."""
    forms = [[(each.dtype, each.shape) for each in arrays] for arrays in (found or [], expected)]
    return None if forms[0] == forms[1] else f"expected {forms[1]}, but the runtimes give {forms[0]}"


def kind_of(reason):
    """A reason, without the names of versions and the advice that follows it."""
    return re.sub(r"\w+-\d+", "the operator", reason.split(". ")[0].removesuffix("."))


def main():
    operators = {each for each in sys.argv[1:] if not each.startswith("--")}
    cases = [each for each in plain_cases() if not operators or each.operator in operators]
    outcomes = [
        outcome(case, opset) for case in cases if is_everyday(case.model) for opset in targets(case.model)
    ]
    print("| Opset | Cases | Converted | Refused | Wrong |\n" + "| --- " * 5 + "|")
    for title, opsets in (*((each, (each,)) for each in OPSETS), ("All", OPSETS)):
        counts = Counter(each.verdict for each in outcomes if each.opset in opsets)
        share = f"{counts['right']:,} ({counts['right'] / max(counts.total(), 1):.1%})"
        others = " | ".join(str(counts[each]) for each in ("refused", "wrong"))
        print(f"| {title} | {counts.total():,} | {share} | {others} |")
    refused = [each for each in outcomes if each.verdict == "refused"]
    print("\n| Refusals | Kind | Operators |\n" + "| --- " * 3 + "|")
    for kind, count in Counter(kind_of(each.reason) for each in refused).most_common():
        names = sorted({each.case.operator for each in refused if kind_of(each.reason) == kind})
        print(f"| {count} | {kind} | {', '.join(names)} |")
    for each in outcomes:
        if each.verdict == "wrong" or (each.verdict != "right" and "--list" in sys.argv):
            print(f"{each.verdict}: {each.case.name} to {each.opset}: {' '.join(each.reason.split()):.400}")
    return any(each.verdict == "wrong" for each in outcomes)


if __name__ == "__main__":
    sys.exit(main())
