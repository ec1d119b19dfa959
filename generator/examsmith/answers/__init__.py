"""Reading typed answers and judging them, with one module per answer kind."""
