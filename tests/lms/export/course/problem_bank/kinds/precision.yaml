title: Exact, tiny and rounded
given:
  a: pick(3)
text: Let $a = \val{a}$.
steps:
  third: {ask: Find a third., exact: true, value: 1 / a}
  scaled: {ask: Find twenty thirds., value: 20 * third}
  logarithm: {ask: Find the logarithm., kind: expression, value: log(a)}
  tiny:
    ask: Find the chance.
    value: exp(-4 * a)
    mistakes:
      halved: {value: tiny / 2, why: Do not halve it.}
