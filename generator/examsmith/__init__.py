"""Exercise generator and automatic checker for exams and homework."""
