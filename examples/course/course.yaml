name: First-year mathematics
term: Spring term
page: letter
macros:
  P: \operatorname{P}
