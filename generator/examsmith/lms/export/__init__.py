"""Question pools for Moodle and Canvas."""
