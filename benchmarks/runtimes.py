"""How well `check` foresees what onnxruntime loads: python -m benchmarks.runtimes [--list]"""

import sys

import onnxruntime

from tests.support.loading import ONNXRUNTIME, UNDER_ONNXRUNTIME, outcome, tally, typed_nodes
from tests.support.standard_cases import all_cases, plain_cases


def one_node_models():
    for domain in ONNXRUNTIME.opsets:
        for name in UNDER_ONNXRUNTIME.names(domain):
            for schema in UNDER_ONNXRUNTIME.history(name, domain):
                yield from typed_nodes(schema)


def main():
    onnxruntime.set_default_logger_severity(4)
    plain = {case.name for case in plain_cases()}
    standard = [outcome(case.name, case.serialized) for case in all_cases()]
    sets = {
        "The standard's cases": [each for each in standard if each.name in plain],
        "Those with their function expanded": [each for each in standard if each.name not in plain],
        "One node, for each version and type": [outcome(*each) for each in one_node_models()],
    }
    print("| Models | All | Fail to load | Foreseen | Load, but are refused |\n" + "| --- " * 5 + "|")
    for title, outcomes in sets.items():
        counts = tally(outcomes)
        failing = counts["foreseen"] + counts["missed"]
        foreseen = f"{counts['foreseen']:,} ({counts['foreseen'] / failing:.1%})"
        print(f"| {title} | {len(outcomes):,} | {failing:,} | {foreseen} | {counts['refused']} |")
    if "--list" in sys.argv:
        for each in (each for outcomes in sets.values() for each in outcomes):
            if each.kind in ("missed", "refused"):
                print(f"{each.kind}: {each.name}: {' '.join((each.theirs or each.ours).split())}")


if __name__ == "__main__":
    main()
