"""The error of schemas and registries."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from onnxdefs.reporting.diagnostics import Diagnostic


class SchemaError(Exception):
    """A schema is missing, malformed or defined twice. Faults in schema files are in `diagnostics`."""

    def __init__(self, message: str, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__("\n".join([message, *map(str, self.diagnostics)]))
