"""Solving and wording conditions on sizes."""
