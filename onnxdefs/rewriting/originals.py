"""The model that a rewrite starts from: checked, mended, and with the types of its values."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.checker import check
from onnxdefs.checker.external_data import ExternalData
from onnxdefs.checker.models import check_structure
from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.mending import guard_declarations, mend_declarations, mend_structure
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.walk import Walk

# Errors that leave the model's meaning plain, and that a conversion may mend. Then the result is checked.
_MENDABLE = (
    "deprecated-operator",
    "function-opset",
    "initializer-not-input",
    "ir-version",
    "type-constraint",
)


class Original:
    """It mends the model in place. Raises ConversionError if the model's external data is not whole."""

    def __init__(self, model: BoundModel) -> None:
        findings = structure_of(model)
        if lost := [each for each in findings.errors if each.code == "external-data"]:
            raise ConversionError("The model's external data is not whole.", lost)
        self.model, self.mended = mend_structure(model, {each.code for each in findings.diagnostics})
        self._walk: Walk | None = walk_model(self.model, inferred := Findings(), trust=Trust(overrules=True))
        self.mended += mend_declarations(self.model, self.walk)
        if self.mended:
            findings = structure_of(self.model)
            self._walk = walk_model(self.model, inferred := Findings())
        guard_declarations(self.model, self.walk)
        findings.absorb(inferred)
        self.errors = errors_in(self.model, findings)
        """Those that it had once it was mended."""

    @property
    def walk(self) -> Walk:
        self._walk = self._walk or walk_model(self.model, Findings())
        return self._walk

    def outdate(self) -> None:
        """Read the model again, after a change."""
        self.model, self._walk = BoundModel(self.model.proto, self.model.registry, self.model.path), None

    def require_meaning(self) -> None:
        """Raises ConversionError."""
        runtime = self.model.registry.runtime
        mendable = {*_MENDABLE, *(runtime.codes if runtime else ())}
        if errors := [each for each in self.errors if each.code not in mendable]:
            raise ConversionError(
                "The model is not valid, so it has no meaning to keep.", self._hinted(errors)
            )

    def _hinted(self, errors: list[Diagnostic]) -> Iterator[Diagnostic]:
        """With the hints of `check`, which knows what a runtime would let pass."""
        report = check(self.model.proto, registry=self.model.registry)
        hints = {(each.code, each.location): each.hint for each in report.errors}
        return (each._replace(hint=hints.get((each.code, each.location), each.hint)) for each in errors)


def structure_of(model: BoundModel) -> Findings:
    external = ExternalData(model.path, model.path is not None)
    return check_structure(model, external, model.registry.schema_version_map(), is_full=True)


def errors_in(model: BoundModel, findings: Findings) -> list[Diagnostic]:
    """An input or output without a rank has a meaning, and no rewrite could give it one."""
    graph = model.graph
    rankless = {
        str(graph.path.named(side, info.name))
        for side in ("input", "output")
        for info in getattr(graph.proto, side)
        if info.type.tensor_type.elem_type and not info.type.tensor_type.HasField("shape")
    }
    return [
        each for each in findings.errors if not (each.code == "invalid-type" and each.location in rankless)
    ]
