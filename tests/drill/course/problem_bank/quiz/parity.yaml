title: Odd or even
level: concept
given:
  count: integer(10, 999)
text: Consider $\val{count}$.
steps:
  even:
    ask: Is it even?
    value: count % 2 == 0
  colours:
    ask: Which are colours?
    kind: selection
    options: {red: Red, blue: Blue, loud: Loud}
    value: '["red", "blue"]'
  order:
    ask: Put these in order.
    kind: ordering
    options: {one: One, two: Two, three: Three}
    value: '["one", "two", "three"]'
