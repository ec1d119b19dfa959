title: Mix two sources, and undo the mixing
level: computation
tags: [mixing]
nice: true

given:
  story: {like: ica/mixture-density}
  volume: {value: 'pick(1, 2)', once: true, hidden: true}
  mixing:
    value: invertible_matrix(2, -4, 4, determinants=[volume])
    symbol: A
  sources:
    value: sample([[a, b] for a in range(-3, 3) for b in range(-3, 3) if a * b != 0], 4)
    symbol: S

assume:
  len(mixing) == 2 and det(mixing) != 0: The mixing matrix must be 2×2 and invertible.
  len(transpose(sources)) == 2: The sources must be one pair for each time, such as [[2, 0], [0, -1]].
require:
  # Otherwise a transpose, or a slip in the inverse, would change nothing.
  - mixing[1, 2] != mixing[2, 1] and abs(mixing[1, 1]) != abs(mixing[2, 2]) and 0 not in flatten(mixing)

text: |
  \val{setting} At each time the recording is $x = As$. The mixing matrix, and the sources with one row for each time, are
  $$A = \val{mixing}, \qquad S = \val{sources}.$$

steps:
  recordings:
    title: Recordings
    ask: Find the recordings $X$, with one row for each time.
    hints: Each sensor hears a weighted sum of the sources, and its weights are one row of the mixing matrix.
    say: Apply $A$ to the sources at each time. With times as rows, that is a product with $A^\top$ on the right.
    symbol: X
    value: sources * transpose(mixing)
    confirm: The first recording is a blend of the columns of $A$, $\working{sources[1, 1] * mixing[:, 1] + sources[1, 2] * mixing[:, 2] == recordings[1]}$.
    points: 3
    room: 6
    mistakes:
      transposed-matrix: sources * mixing
      unmix-instead-of-mix: sources * transpose(inverse(mixing))
      cross-talk-dropped:
        value: sources * diag(diagonal(mixing))
        title: One source for each sensor
        why: Only the diagonal of $A$ was used. Each sensor hears both sources, weighted by its whole row.
        tempts: It is natural to pair the first sensor with the first source.

  determinant:
    title: Determinant
    say: The mixing can be undone only if the determinant is not zero.
    symbol: \det A
    value: det(mixing)
  exchanged:
    show: false
    value: '[[mixing[2, 2], mixing[1, 2]], [mixing[2, 1], mixing[1, 1]]]'
    mistakes:
      inverse-slip:
        value: mixing
        why: The diagonal entries were not swapped. A 2 by 2 inverse swaps them, changes the other two signs, and divides by the determinant.
  adjugate:
    title: Adjugate
    say: Swap the diagonal entries of $A$, and change the signs of the other two.
    symbol: \operatorname{adj} A
    formula: none
    working: none
    value: '[[exchanged[1, 1], -exchanged[1, 2]], [-exchanged[2, 1], exchanged[2, 2]]]'
    mistakes:
      inverse-slip:
        value: exchanged
        why: The entries off the diagonal kept their signs. A 2 by 2 inverse changes both.
      transposed-matrix: '[[exchanged[1, 1], -exchanged[2, 1]], [-exchanged[1, 2], exchanged[2, 2]]]'
  unmixing:
    title: Unmixing matrix
    ask: Find the matrix $W$ that gives back the sources exactly, as $s = Wx$.
    hints: It must undo the mixing matrix, so invert that.
    say: Divide by the determinant. Because $A$ is known, no order or scale is left open.
    symbol: W
    value: adjugate / determinant
    valid: det(unmixing) != 0
    confirm: $WA = \working{unmixing * mixing == identity(2)}$.
    points: 2
    mistakes:
      inverse-slip:
        value: adjugate
        why: The last move is missing. Divide every entry by the determinant, with its sign.

figures:
  sources_in_time:
    when: len(sources) > 1
    alt: The two sources at each of the \val{len(sources)} times.
    x_label: Time
    y_label: Sources
    layers:
      - {mark: path, at: 'zip(range(len(sources)), sources[:, 1])', label: $s_1$}
      - {mark: path, stroke: dashed, at: 'zip(range(len(sources)), sources[:, 2])', label: $s_2$}
  recordings_in_time:
    when: len(recordings) > 1
    alt: The two recordings at the same times, each a blend of both sources.
    x_label: Time
    y_label: Recordings
    layers:
      - {mark: path, at: 'zip(range(len(recordings)), recordings[:, 1])', label: $x_1$}
      - {mark: path, stroke: dashed, at: 'zip(range(len(recordings)), recordings[:, 2])', label: $x_2$}

check: mixed_and_unmixed
takeaway: When $A$ is known, unmixing is only an inverse. ICA is needed because $A$ usually is not.
