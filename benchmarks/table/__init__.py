"""The live table, beside a bare baseline: `python -m benchmarks.table`. It needs Linux's /proc."""
