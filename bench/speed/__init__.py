"""The figures in docs/speed.md. Run it as `python -m bench.speed`."""
