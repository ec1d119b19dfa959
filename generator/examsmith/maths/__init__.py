"""Exact values, the expression tree, its evaluator and its printer."""
