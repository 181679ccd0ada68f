"""The example board and night behind `flow-board demo`. `python -m tests.demo` saves both in reconciler/."""
