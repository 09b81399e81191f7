"""The measures behind `scripts/bench.py`. docs/performance.md gives each one's method."""
