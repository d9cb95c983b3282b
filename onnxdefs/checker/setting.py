"""What the parts of a model are checked against."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from onnxdefs.checker.contexts import CheckerContext
from onnxdefs.checker.external_data import ExternalData
from onnxdefs.model.findings import Findings
from onnxdefs.model.functions import FunctionTable
from onnxdefs.model.nodes import Binder
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.schema.domains import domain_key

# Unless it is asked for more, onnx refuses an unknown operator only in these domains.
CLOSED_IN_ONNX = ("", "ai.onnx.ml", "ai.onnx.training")


class Setting(NamedTuple):
    registry: Registry
    ir_version: int
    opsets: Mapping[str, int]
    findings: Findings
    external: ExternalData
    closed_domains: Collection[str] | None
    """The domains in which an operator without a schema is an error. None stands for all of them."""
    is_full: bool = False
    """Whether to add the rules of the standard that onnx's basic check leaves out."""
    warns: bool = True
    """Whether anyone reads the warnings. If not, a pass that finds nothing else may be left out."""
    functions: FunctionTable = FunctionTable()
    function_attributes: Collection[str] | None = None
    """Inside a function, the attributes that it declares."""
    configurations: Collection[str] = ()
    """The names of the model's device configurations."""

    @classmethod
    def of(cls, context: CheckerContext, registry: Registry | None = None) -> Setting:
        """For a part of a model that is checked by itself."""
        opsets = {domain_key(domain): version for domain, version in context.opset_imports.items()}
        registry = registry or default_registry()
        return cls(registry, context.ir_version, opsets, Findings(), ExternalData(), CLOSED_IN_ONNX)

    def binder(self) -> Binder:
        return Binder(self.registry, self.opsets)
