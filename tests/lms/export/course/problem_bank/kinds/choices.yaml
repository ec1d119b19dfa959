title: Options with {#1} & maths
given:
  a: pick(3)
text: 'Let $a = \val{a}$, $\sqrt[3]{8} = 2$, and ignore {1:NM:=5}, {#1} and [blank1].'
steps:
  odd: {ask: Is it odd?, value: a % 2 == 1}
  half:
    ask: Which is the half?
    kind: choice
    options: {half: '$\frac{1}{2}$ ~ #1; (C) & <b>', third: '$\{\frac{1}{3}\}$', none: Neither}
    value: '"half"'
    mistakes:
      third: {value: '"third"', why: 'That is $\frac{1}{3}$.'}
  small:
    ask: Which are small?
    kind: selection
    options: {one: $1$, two: $2$, nine: $9$}
    value: '["one", "two"]'
  huge:
    ask: Which are huge?
    kind: selection
    options: {one: $1$, two: $2$}
    value: '[]'
  stages:
    ask: Put the stages in order.
    kind: ordering
    options: {wash: Wash $x$, dry: Dry $x$, fold: Fold $x$}
    value: '["wash", "dry", "fold"]'
