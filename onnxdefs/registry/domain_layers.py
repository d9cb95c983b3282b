"""One domain with its schemas, as one source gives them."""

from __future__ import annotations

from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    # A function stands in for a schema that has not been loaded yet.
    Versions = dict[int, OpSchema | Callable[[], OpSchema]]


class DomainLayer:
    def __init__(self, domain: Domain, operators: dict[str, Versions]) -> None:
        self.domain, self.operators = domain, operators

    def schema(self, op_type: str, version: int) -> OpSchema:
        versions = self.operators[op_type]
        entry = versions[version]
        if not isinstance(entry, OpSchema):
            entry = versions[version] = entry()
        return entry

    def schemas(self) -> list[OpSchema]:
        """Every version of every operator, in order."""
        return [self.schema(name, v) for name in sorted(self.operators) for v in sorted(self.operators[name])]

    def copy(self) -> DomainLayer:
        """Loaded schemas are copied too, since a program can set a schema's inference function."""
        operators: dict[str, Versions] = {
            name: {v: e._replace() if isinstance(e, OpSchema) else e for v, e in versions.items()}
            for name, versions in self.operators.items()
        }
        return DomainLayer(self.domain, operators)

    def drop(self, other: DomainLayer) -> None:
        """Drop each version that the other has."""
        self.operators = {
            name: kept
            for name, versions in self.operators.items()
            if (kept := {v: e for v, e in versions.items() if v not in other.operators.get(name, ())})
        }

    def keep_only(self, opset: int) -> None:
        """Drop every schema that is not current at this opset."""
        self.operators = {
            name: {version: versions[version]}
            for name, versions in self.operators.items()
            if (version := newest(versions, opset)) is not None
        }
        self.domain = self.domain._replace(
            max_version=min(opset, self.domain.max_version), last_release=min(opset, self.domain.last_release)
        )


def newest(versions: Iterable[int], opset: int | None) -> int | None:
    return max([version for version in versions if opset is None or version <= opset], default=None)
