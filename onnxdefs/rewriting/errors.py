"""Why a model cannot be converted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from onnxdefs.reporting.diagnostics import Diagnostic, printable

_PLACES_SHOWN = 5


class ConversionError(ValueError):
    """No equivalent model could be made.

    `diagnostics` has each node that stands in the way, with the reason. Its hint names the nearest opset to
    which that node can move, and `nearest_opset` is the nearest for the whole model, if there is one.
    """

    def __init__(
        self, summary: str, diagnostics: Iterable[Diagnostic] = (), nearest_opset: int | None = None
    ) -> None:
        super().__init__(summary)
        self.summary, self.diagnostics, self.nearest_opset = summary, list(diagnostics), nearest_opset

    def __str__(self) -> str:
        places: dict[tuple[str, str | None], list[str]] = {}
        for each in self.diagnostics:
            places.setdefault((each.message, each.hint), []).append(each.location)
        lines = [self.summary]
        for (message, hint), locations in places.items():
            lines += [
                f"  {message}",
                *(f"    {each}" for each in locations[:_PLACES_SHOWN]),
                *[f"    and {len(locations) - _PLACES_SHOWN} more"] * (len(locations) > _PLACES_SHOWN),
                *[f"    hint: {hint}"] * bool(hint),
            ]
        return "\n".join(map(printable, lines))


@contextmanager
def copying_names() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:  # Protobuf reads such a name, but does not write it.
        raise ConversionError("A name that must be copied is not valid UTF-8.") from None
