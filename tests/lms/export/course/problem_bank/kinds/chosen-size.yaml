title: A vector whose size is an answer
given:
  limit: integer(2, 4)
text: Keep the halves below $\val{limit}$.
steps:
  halves: {ask: List them., kind: list, value: '[n / 2 for n in [3, 5, 7] if n / 2 < limit]'}
