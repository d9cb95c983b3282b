"""A released import path."""

from onnxdefs.tooling.bridge import register_with_onnx

__all__ = ["register_with_onnx"]
