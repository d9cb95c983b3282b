"""What the parts of a model are checked against."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from onnxdefs.checker.external_data import ExternalData
from onnxdefs.model.findings import Findings
from onnxdefs.model.functions import FunctionKey
from onnxdefs.registry import Registry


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
    functions: Collection[FunctionKey] = ()
    function_attributes: Collection[str] | None = None
    """Inside a function, the attributes that it declares."""
