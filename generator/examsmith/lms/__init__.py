"""Class tables in and out, and question pools for Moodle and Canvas."""
