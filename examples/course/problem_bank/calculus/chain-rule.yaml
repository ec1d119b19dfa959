title: The chain rule
variables: [x]
given:
  a: integer(2, 5)
  b: integer(-9, 9, nonzero=true)
  n: {value: 'integer(3, 4)', once: true}
  p: pick(-2, -1, 1, 2)
require: 1 <= abs(a * p^2 + b) <= 5
text: Let $f(x) = (\val{a}x^2 + \val{b})^\val{n}$.
steps:
  u: {say: Name the inside., value: a * x^2 + b}
  inner:
    say: Differentiate the inside.
    symbol: u'
    value: diff(u, x)
    mistakes:
      power-not-brought-down: {value: a * x, why: The derivative of $x^2$ is $2x$.}
  derivative:
    ask: Find $f'(x)$.
    say: Differentiate the power, and multiply by the derivative of the inside.
    symbol: f'(x)
    value: n * u^(n - 1) * inner
    points: 2
    mistakes:
      inside-forgotten: {value: n * u^(n - 1), why: The derivative of the inside is missing.}
      exponent-kept: {value: n * u^n * inner, why: The exponent drops by one.}
  slope:
    ask: Find the slope of the graph at $x = \val{p}$.
    say: The slope is the derivative's value there.
    value: at(derivative, x, p)
    mistakes:
      height-for-slope: {value: 'at(u^n, x, p)', why: 'This is the height of the graph, not its slope.'}
takeaway: Work from the outside in, and multiply.
