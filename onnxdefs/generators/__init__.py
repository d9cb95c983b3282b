"""What is made from a registry for other programs: stubs, the JSON export, and the schemas of onnx."""
