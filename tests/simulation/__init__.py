"""Seeded fleets over time, swept by the real `Sweep.run` and judged by their own record of what happened.

python -m tests.simulation work --histories 10000
python -m tests.simulation scripts --histories 10000
"""
