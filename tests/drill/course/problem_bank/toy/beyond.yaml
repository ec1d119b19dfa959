title: Beyond the syllabus
off_syllabus: true
given:
  n: integer(2, 99)
text: Take $\val{n}$.
steps:
  twice:
    ask: Double it.
    value: 2 * n
    mistakes:
      squared: {value: n^2, why: Doubling is not squaring.}
