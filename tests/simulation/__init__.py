"""A seeded fleet over time, swept by the real `Sweep.run` and judged by its own record of what happened.

python -m tests.simulation --histories 10000
"""
