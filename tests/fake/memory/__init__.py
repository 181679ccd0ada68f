"""The fake in memory: facts and writes as values, with no wire, for tables of cases and simulations."""
