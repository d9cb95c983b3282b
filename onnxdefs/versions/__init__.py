"""Differences between versions, and the opsets that a model could declare."""
