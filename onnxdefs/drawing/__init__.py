"""Valid nodes, made from a schema alone. No runtime is needed."""
