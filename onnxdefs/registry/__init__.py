"""Looking schemas up, and registering them."""

from onnxdefs.registry.registry import Registry

__all__ = ["Registry"]
