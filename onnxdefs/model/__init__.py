"""The one reading of a model: bound nodes, their scopes, and the traversal."""
