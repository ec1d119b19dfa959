"""Practice: scheduling, progress, and the terminal and web front ends."""
