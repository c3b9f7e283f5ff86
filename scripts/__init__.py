"""Benchmarks and release checks. Run each with `python -m scripts.NAME`."""
