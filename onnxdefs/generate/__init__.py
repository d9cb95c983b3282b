"""Released import paths."""
