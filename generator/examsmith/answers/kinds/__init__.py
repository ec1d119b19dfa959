"""One module per answer kind. Each defines `KIND`, and is found by its file name."""
