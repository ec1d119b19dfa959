# yaml-language-server: $schema=.schema/course.json
name: @TITLE@
# institution: Your university
# instructor: Your name
# term: Autumn term

page: a4              # or letter
language: en          # or tr
decimal_mark: point   # or comma
decimals: 3
divisor: n            # or n-1, in variances and covariances

# macros:
#   R: \mathbb{R}
