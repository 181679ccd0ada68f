"""The example board behind `flow-board demo`. `python -m tests.demo` sweeps it and saves reconciler/demo.json."""
