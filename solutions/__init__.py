"""The built-in course's mathematics: samplers, functions and independent checks."""
