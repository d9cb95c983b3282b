"""From schema files to records: load, validate, resolve, compile. Only this part reads YAML."""

from onnxdefs.compiler.operators import Compiled, compile_domain, compile_operator

__all__ = ["Compiled", "compile_domain", "compile_operator"]
