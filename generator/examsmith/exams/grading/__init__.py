"""Grades a class from a frozen exam: marks, reviews, regrades and results."""
