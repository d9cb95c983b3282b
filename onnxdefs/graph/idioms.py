"""Expressions that belong to no opset. Each is checked at once, and written again when a model is built."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from onnxdefs.graph.calls import call
from onnxdefs.graph.sources import Idiom
from onnxdefs.model.signature import Signature
from onnxdefs.registry.default import default_registry
from onnxdefs.registry.hints import explain_absence
from onnxdefs.types import Tensor, Value

_FIRST_WITH_BROADCASTING = 7


class Opset:
    """Calls the standard's operators by name, as one opset has them."""

    def __init__(self, version: int) -> None:
        self.version = version

    def __call__(self, op_type: str, *inputs: object, **keywords: object) -> Tensor:
        registry = default_registry()
        if (signature := Signature.find(registry, op_type, self.version, "")) is None:
            raise ValueError(" ".join(filter(None, explain_absence(registry, op_type, self.version, ""))))
        (output,) = call(signature, inputs, keywords)
        assert isinstance(output, Tensor)
        return output

    def require(self, version: int, feature: str) -> None:
        if self.version < version:
            raise ValueError(f"{feature} needs opset {version}.")


def idiom(text: str, operands: Sequence[Value], write: Callable[[Opset], Tensor]) -> Tensor:
    """The value that `write` makes of the operands, in whichever opset the model turns out to have."""

    def write_at(version: int) -> Tensor:
        (op := Opset(version)).require(_FIRST_WITH_BROADCASTING, "It")
        return write(op)

    result = write_at(default_registry().domain().max_version)
    return result if result in operands else Tensor(result._known, Idiom(operands, text, write_at))
