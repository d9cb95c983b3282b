"""Every operator's formulas against its rules on numbers: python -m benchmarks.formulas [OPERATOR...]"""

import sys

from onnxdefs.registry.default import default_registry
from tests.support.formulas import false_formulas

NODES = 12


def main(names):
    registry = default_registry()
    newest = (schema for domain in registry.domains for schema in registry.opset(None, domain))
    schemas = [schema for schema in newest if not names or schema.name in names]
    found = {schema.label: next(false_formulas(schema, NODES), None) for schema in schemas}
    for label, falsehood in found.items():
        if falsehood:
            print(label, falsehood)
    print(f"{sum(map(bool, found.values()))} of {len(found)} operators have a false formula.")


if __name__ == "__main__":
    main(sys.argv[1:])
