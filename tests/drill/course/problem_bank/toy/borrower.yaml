title: Classified borrower
level: exam
given:
  n: integer(2, 99)
text: Take $\val{n}$.
steps:
  twice:
    like: toy/sealed
