title: Free signs, scales and orders
given:
  a: pick(3)
text: Let $a = \val{a}$.
steps:
  axis:
    ask: Find the axis.
    kind: direction
    value: vec(-a, 4) / 5
    mistakes:
      not-unit: {value: 'vec(-a, 4)', why: Divide by the length., credit: 0.5}
  shadow:
    ask: Find the shadow on the axis.
    value: dot(axis, vec(10, 5))
    mistakes:
      other-point: {value: 'dot(axis, vec(5, 10))', why: The entries are swapped.}
  line: {ask: Find the line., kind: direction, unit: false, value: 'vec(0, -2, a)'}
  plane: {ask: Find a vector of the plane., kind: eigenspace, value: '[[2, 0, 0], [1, a, -4]]'}
  undo: {ask: Undo the mixing., kind: unmixing, value: '[[0, -2], [2, a]]'}
  tilt: {ask: Find the tilt., kind: angle, period: 180, value: 40 * a}
