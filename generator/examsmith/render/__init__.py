"""Documents as Markdown, LaTeX, HTML, PDF and terminal text, and their figures."""
