"""The functions that rules may call. Each accepts UNKNOWN wherever it accepts a value."""

from onnxdefs.rules.builtins import contents, equations, numbers, sequences, shapes, spreads, types
from onnxdefs.rules.builtins.table import BUILTINS

__all__ = ["BUILTINS", "contents", "equations", "numbers", "sequences", "shapes", "spreads", "types"]
