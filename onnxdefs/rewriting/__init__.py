"""Changing a model, and finding out whether a change is needed."""
