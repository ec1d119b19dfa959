"""Exam files, papers, the frozen record, and grading a class."""
