title: Why Gaussian sources cannot be separated
level: exam
tags: [mixing, identifiability, covariance]
nice: true

given:
  story: {like: ica/mixture-density}
  mixing:
    value: invertible_matrix(2, -2, 2, determinants=[1])
    symbol: A
  rotation: {value: three_four_five_rotation(), symbol: Q}

assume:
  len(mixing) == 2 and det(mixing) != 0: The mixing matrix must be 2×2 and invertible.
  transpose(rotation) * rotation == identity(2): The rotation must be 2×2, with orthogonal columns of length 1, such as [[0.6, -0.8], [0.8, 0.6]].
require:
  - mixing * transpose(mixing) != transpose(mixing) * mixing    # or a transpose would not show
  - mixing * mixing != identity(2) and trace(rotated_mixing) != 0    # or a matrix could be its own inverse

text: |
  \val{setting} The sources are independent Gaussians with mean 0 and variance 1, and the recording is $x = As$.
  A rival model has the same kind of sources, but the mixing matrix $B = AQ$, where $Q$ is orthogonal:
  $$A = \val{mixing}, \qquad Q = \val{rotation}.$$

steps:
  rotated_mixing:
    title: Mixing matrix rotated by Q
    ask: Find $B$.
    hints: Multiply rows of the first matrix by columns of the second.
    say: The rival rotates the sources first, and then mixes them with $A$.
    symbol: B
    value: mixing * rotation
    valid: det(rotated_mixing) != 0
    confirm: A rotation keeps lengths, and the first rows of $A$ and $B$ both have the squared length $\val{dot(mixing[1], mixing[1])}$.
    points: 2
    mistakes:
      product-reversed: rotation * mixing
      transposed-matrix: mixing * transpose(rotation)
      entrywise-product:
        value: '[[mixing[i, j] * rotation[i, j] for j in range(2)] for i in range(2)]'
  covariance:
    title: Covariance of the recording
    ask: Find the covariance matrix of $x$ under the true model.
    hints: Start from the covariance of the sources, and carry it through the mixing on both sides.
    say: The sources have covariance $I$, so $x = As$ has covariance $A I A^\top$.
    symbol: \Sigma
    value: mixing * transpose(mixing)
    also: rotated_mixing * transpose(rotated_mixing)
    valid: covariance == transpose(covariance) and min(diagonal(covariance)) > 0
    confirm: The rival gives $BB^\top = \val{rotated_mixing * transpose(rotated_mixing)}$ too. A Gaussian with mean 0 is fixed by its covariance, so the two models give the same distribution.
    points: 2
    mistakes:
      transposed-matrix:
        value: transpose(mixing) * mixing
        why: This is $A^\top A$. The recording is a column $x = As$, so $xx^\top$ has $A$ on the left and $A^\top$ on the right.
      transpose-forgotten:
        value: mixing * mixing
        title: Matrix squared without a transpose
        why: This is $AA$. The second factor must be transposed, which is what makes a covariance matrix symmetric.
        tempts: Scaling one variable by $a$ multiplies its variance by $a^2$.
      mixing-ignored:
        value: identity(2)
        title: Covariance of the sources given
        why: This is the covariance of the sources. Mixing changes the variances, and correlates the recordings.
        tempts: The sources are independent, and it seems that this should carry over.
  rotated_unmixing:
    title: Rival unmixing matrix
    ask: Find the rival's unmixing matrix $V = B^{-1}$.
    hints: Invert the rival's mixing matrix, or undo its two factors in reverse order.
    say: Swap the diagonal of $B$, change the other two signs, and divide by its determinant.
    symbol: V
    value: inverse(rotated_mixing)
    also: transpose(rotation) * inverse(mixing)
    valid: det(rotated_unmixing) != 0
    confirm: Undoing the factors in reverse order, $Q^\top A^{-1} = \val{transpose(rotation)} \val{inverse(mixing)}$ gives the same matrix.
    points: 2
    mistakes:
      inverse-slip: '[[rotated_mixing[2, 2], rotated_mixing[1, 2]], [rotated_mixing[2, 1], rotated_mixing[1, 1]]] / det(rotated_mixing)'
      product-reversed:
        value: inverse(mixing) * transpose(rotation)
        why: The inverse of a product reverses its order, so $(AQ)^{-1} = Q^\top A^{-1}$.
      rotation-not-undone: rotation * inverse(mixing)
  output:
    title: What the rival recovers
    ask: The rival unmixes the true recordings as $y = Vx$. Find the matrix $M$ with $y = Ms$.
    hints: The sources pass through the true mixing first, and the rival's unmixing second.
    say: Substitute $x = As$.\if{0 not in flatten(output)}{ No entry is zero, so each output still blends both sources.}
    symbol: M
    value: rotated_unmixing * mixing
    also: transpose(rotation)
    valid: det(output) != 0
    confirm: This is $Q^\top$, as $VA = Q^\top A^{-1} A$. So $y$ has covariance $Q^\top Q = I$, exactly as the sources do.
    points: 2
    mistakes:
      uncorrelated-as-independent:
        value: identity(2)
        title: Uncorrelated taken for separated
        why: The outputs are uncorrelated, but that does not make them the sources. Every rotation of these sources is uncorrelated too.
        tempts: The outputs pass every test that the true sources pass.
      product-reversed: mixing * rotated_unmixing
      rotation-not-undone: {value: rotation, plant: false}

figures:
  contour:
    alt: One ellipse of equal density, shared by both models. The columns of A and the columns of B are different arrows that all end on it.
    x_label: $x_1$
    y_label: $x_2$
    equal_axes: true
    layers:
      - {mark: path, stroke: thin, at: 'mixing * [cos(t), sin(t)]', over: '[0, 2 * pi]', label: both models}
      - {mark: arrows, at: '[end for a in transpose(mixing) for end in [[0, 0], a]]', label: columns of $A$}
      - {mark: arrows, stroke: dashed, at: '[end for b in transpose(rotated_mixing) for end in [[0, 0], b]]', label: columns of $B$}

check: rotated_model
takeaway: With Gaussian sources, $A$ and $AQ$ give the same distribution of recordings, so no amount of data can choose between them.
