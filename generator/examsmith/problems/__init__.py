"""Problem files: loading, drawing, solving, planting errors, marking and verifying."""
