"""The passes. Each looks at a node and offers its replacement, or says why there is none."""
