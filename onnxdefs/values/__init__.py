"""What is known about a value: element types, type strings, dims, value types and the unknown."""
