"""The product as users meet it: the action, its budgets, what it stores and the package."""
