title: Which outputs count as separated
level: computation
tags: [mixing, identifiability]
nice: true

given:
  story: {like: ica/mixture-density}
  mixing:
    value: invertible_matrix(2, -3, 3, determinants=[1])
    symbol: A
  candidates: unmixing_attempts(inverse(mixing), 4)

assume:
  len(mixing) == 2 and det(mixing) != 0: The mixing matrix must be 2×2 and invertible.
  len(candidates) >= 1 and all([len(W) == 2 and len(transpose(W)) == 2 for W in candidates]): Give the candidates as a list of 2×2 matrices.
require:
  - mixing != transpose(mixing) and 0 not in flatten(mixing)
  - distinct(candidates) and max(abs(flatten(candidates))) <= 9

text: |
  \val{setting} To test some ICA programs, an engineer mixes known sources as $x = As$, with
  $$A = \val{mixing}.$$
  Each program sees only $x$, and returns a matrix $W$ whose output is $y = Wx$:
  $$\each{c in range(len(candidates))}{W_\val{c} = \val{candidates[c]}}{, \quad }.$$

steps:
  products:
    title: Products
    ask: For each $W$ in turn, find the matrix $M$ with $y = Ms$.
    hints: The sources are mixed first and unmixed second. Combine the two into one matrix.
    kind: list
    of: matrix
    say: Since $y = Wx = WAs$, multiply each candidate by $A$, with $A$ on the right.
    symbol: M
    formula: WA
    working: none
    value: '[W * mixing for W in candidates]'
    confirm: Determinants multiply, and $\det W_1 = \val{det(candidates[1])}$ times $\det A = \val{det(mixing)}$ is the first product's, $\val{det(products[1])}$.
    points: 4
    room: 8
    mistakes:
      product-reversed: '[mixing * W for W in candidates]'
      transposed-matrix: '[W * transpose(mixing) for W in candidates]'
      entrywise-product: '[[[W[i, j] * mixing[i, j] for j in range(2)] for i in range(2)] for W in candidates]'
  clean:
    show: false
    value: '[all([count([m != 0 for m in row]) == 1 for row in M]) for M in products]'
  acceptable:
    title: Acceptable candidates
    ask: Which candidates separate the sources as well as ICA can be expected to?
    hints:
      - Recordings cannot reveal the order, scale or sign of the sources. Anything more than that is a failure.
      - A product must have exactly one nonzero entry in every row and in every column.
      - Look at the zeros of $\each{M in products}{\val{M}}{, \ }$.
    kind: selection
    numbered_options: {count: len(candidates), text: '$W_\val{number}$'}
    say: |
      Each output must be a multiple of one source, and each source must appear.
      \each{c in range(len(products))}{With $W_\val{c}$, \if{c in acceptable}{$y = (\each{row in products[c]}{\val{sum(row)} s_\val{argmax(abs(row))}}{, })$, which is acceptable}{\if{clean[c]}{both outputs are multiples of $s_\val{argmax(abs(products[c][1]))}$, and the other source is lost}{\if{[0, 0] in products[c]}{an output is always zero}{an output still blends both sources}}}.}{ }
    value: where([is_clean and det(M) != 0 for is_clean, M in zip(clean, products)])
    points: 2
    mistakes:
      ambiguity-as-failure: where([M == identity(2) for M in products])
      mixture-accepted: where([det(M) != 0 for M in products])
      rows-only-check: where(clean)
  another:
    title: An unmixing matrix
    ask: Give an acceptable unmixing matrix of your own, worked out from $A$.
    extra: true
    hints: Undo the mixing matrix. You may then reorder and rescale the rows.
    kind: unmixing
    say: The inverse will do, and so will its rows in either order and at any nonzero scale.
    symbol: W
    value: inverse(mixing)
    confirm: $WA = \val{another * mixing}$.
    points: 2
    mistakes:
      transposed-matrix: transpose(adjugate(mixing)) / det(mixing)

check: acceptable_candidates
takeaway: Judge $W$ by $WA$, not by its likeness to $A^{-1}$. One nonzero entry in each row and each column is a full success.
