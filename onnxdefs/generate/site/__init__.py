"""The sites that `onnxdefs docs` wrote import their hook from here."""
