"""Measuring games against a PyBadge's budgets. docs/internals/performance.md gives the method."""
