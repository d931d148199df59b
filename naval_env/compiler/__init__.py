"""Translates rules, which are a small typed subset of Python, to C, and builds that."""
