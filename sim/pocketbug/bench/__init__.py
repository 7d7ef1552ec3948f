"""Measuring games against a PyBadge's budgets. docs/performance.md gives the method."""
