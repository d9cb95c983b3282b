"""Inference that the rule language cannot express. A schema picks one with `native: NAME`."""

from __future__ import annotations

from onnxdefs.shape_inference.calls import Native

NATIVES: dict[str, Native] = {}
