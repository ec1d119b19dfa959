title: Sets, intervals and words
given:
  a: pick(3)
text: Let $a = \val{a}$.
steps:
  roots: {ask: Find the roots., kind: set, value: '[sqrt(a), -1/2]'}
  places: {ask: Which places?, kind: set, value: '[a, 1, 2]'}
  nobody: {ask: Which others?, kind: set, value: '[n for n in [1, 2] if n > a]'}
  support: {ask: Find the support., kind: interval, value: '[a / 2, oo, false, true]'}
  stretch: {ask: Find the stretch., kind: interval, free_ends: true, value: '[-a, 1]'}
  targets: {ask: List the targets., kind: words, value: '["cat", "a*b", "<eos>"]'}
  tests: {ask: Which tests pass?, value: '[a > 2, a > 4]'}
  pair: {ask: Find both matrices., value: '[[[1, 2], [a, 4]], [[0, 1], [1, 0]]]'}
