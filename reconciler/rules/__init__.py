"""The rules, which give verdicts and jobs from evidence alone, and the texts of their comments."""
