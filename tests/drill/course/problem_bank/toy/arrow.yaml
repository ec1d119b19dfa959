title: An arrow
given:
  size: integer(2, 400)
text: An arrow is $\val{vec(3 * size, 4 * size)}$.
steps:
  along:
    ask: Give a unit vector along it, of either sign.
    kind: direction
    value: unit(vec(3 * size, 4 * size))
  reach:
    ask: Find the dot product of your unit vector with the arrow.
    value: dot(along, vec(3 * size, 4 * size))
