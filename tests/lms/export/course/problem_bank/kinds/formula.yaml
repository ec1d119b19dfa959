title: A formula
variables: [x]
given:
  a: pick(3)
text: Let $f(x) = x^\val{a}$.
steps:
  slope:
    ask: Find $f'(x)$.
    value: a * x^(a - 1)
    mistakes:
      # At x = 2 this is the key's value too.
      doubled: {value: 2 * a * x, why: The power drops by one.}
