"""Diagnostics, their codes, and the limits."""
