"""Holding runtimes and models against one another."""
