"""Benchmarks. Run each from the checkout, with the `test` extra, as `python -m bench.NAME`."""
