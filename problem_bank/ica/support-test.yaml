title: Telling two mixing matrices apart by one recording
level: computation
tags: [mixing, identifiability, covariance]
nice: true

given:
  story: {like: ica/mixture-density}
  mixing:
    value: invertible_matrix(2, -3, 3, determinants=[2, 4, 5])
    symbol: A
  rotation: {like: ica/gaussian-rotation}
  bounds: pick([-1, 1], [-2, 2], [-3, 3])
  verdicts:
    hidden: true
    value: weighted([[true, false], [false, true], [true, true], [false, false]], [4, 4, 1, 1])
  point:
    value: mixing * (bounds[2] * telling_sources(rotation, verdicts[1], verdicts[2]))
    symbol: x

assume:
  len(mixing) == 2 and det(mixing) != 0: The mixing matrix must be 2×2 and invertible.
  transpose(rotation) * rotation == identity(2): The rotation must be 2×2, with orthogonal columns of length 1, such as [[0.6, -0.8], [0.8, 0.6]].
  len(bounds) == 2 and bounds[1] < bounds[2]: The bounds must be two numbers, the smaller first.
  len(flatten(point)) == len(point) == 2: The recording must be two numbers, such as [1.2, 0.5].
require:
  - mixing * transpose(mixing) != transpose(mixing) * mixing    # or a transpose would not show

text: |
  \val{setting} The sources are independent, and each is uniform from $\val{bounds[1]}$ to $\val{bounds[2]}$.
  Model 1 says that the recording is $x = As$. Model 2 says that it is $x = AQs$, where $Q$ is orthogonal:
  $$A = \val{mixing}, \qquad Q = \val{rotation}.$$
  One recording is $x = \val{point}$.

steps:
  unmixing: {like: ica/mixture-density}
  unmixed:
    like: ica/mixture-density
    title: Sources under model 1
    ask: Which source values would give this recording under model 1?
  possible:
    title: Possible under model 1
    ask: 'True or false: model 1 can produce this recording.'
    hints:
      - A recording is possible only if the source values behind it are.
      - Both source values must lie within the bounds.
      - Compare each entry of $\val{unmixed}$ with $\val{bounds[1]}$ and $\val{bounds[2]}$.
    say: \if{possible}{Both values lie}{The value $\val{[s for s in unmixed if not bounds[1] <= s <= bounds[2]][1]}$ does not lie} between $\val{bounds[1]}$ and $\val{bounds[2]}$.
    value: all([bounds[1] <= s <= bounds[2] for s in unmixed])
    mistakes:
      ignore-support: true
      skip-unmixing:
        value: all([bounds[1] <= x <= bounds[2] for x in point])
        why: The recording itself was compared with the bounds. They apply to the sources, so unmix first.
        plant: false
  rotated_unmixed:
    title: Sources under the model AQ
    ask: Which source values would give it under model 2?
    hints: Undo the mixing first and the rotation second. You have already done the first half.
    say: The inverse of $AQ$ is $Q^\top A^{-1}$, so apply $Q^\top$ to the sources of model 1.
    symbol: \tilde{s}
    value: transpose(rotation) * unmixed
    also: solve_linear(mixing * rotation, point)
    confirm: $Q$ keeps lengths, and $s$ and $\tilde{s}$ both have the squared length $\val{dot(rotated_unmixed, rotated_unmixed)}$.
    points: 2
    mistakes:
      rotation-not-undone: rotation * unmixed
      product-reversed:
        value: unmixing * (transpose(rotation) * point)
        why: The rotation was undone first. The inverse of a product reverses its order, so $(AQ)^{-1} = Q^\top A^{-1}$.
  rotated_possible:
    like: '#possible'
    rename: {unmixed: rotated_unmixed}
    title: Possible under model 2
    ask: 'True or false: model 2 can produce this recording.'

  variance:
    title: Variance of a uniform source of width w
    say: Each source is uniform on an interval of width $w = \val{bounds[2] - bounds[1]}$.
    symbol: \sigma^2
    formula: \frac{w^2}{12}
    value: (bounds[2] - bounds[1])^2 / 12
    mistakes:
      unit-variance-assumed: 1
      half-width:
        value: ((bounds[2] - bounds[1]) / 2)^2 / 12
        title: Half the width used
        why: The width $w$ runs from one bound to the other, not from the middle to one bound.
        tempts: The bound is the number that the question states.
  covariance:
    title: Covariance of the recording
    ask: Find the covariance matrix of $x$ under model 1. A uniform variable on an interval of width $w$ has variance $w^2/12$.
    hints: Find the covariance of the sources, and carry it through the mixing on both sides.
    say: The sources have covariance $\sigma^2 I$, which the mixing multiplies by $A$ on the left and $A^\top$ on the right.
    symbol: \Sigma
    value: variance * mixing * transpose(mixing)
    valid: covariance == transpose(covariance) and min(diagonal(covariance)) > 0
    confirm: Model 2 has $AQ = \val{mixing * rotation}$, and $\sigma^2 (AQ)(AQ)^\top$ is the same matrix, because $QQ^\top = I$.
    points: 3
    mistakes:
      transposed-matrix:
        value: variance * transpose(mixing) * mixing
        why: This uses $A^\top A$. The recording is a column $x = As$, so $xx^\top$ has $A$ on the left and $A^\top$ on the right.

figures:
  supports:
    alt: The square of sources, the two parallelograms that the models make of it, and the recording. It lies \if{possible}{inside}{outside} that of model 1, and \if{rotated_possible}{inside}{outside} that of model 2.
    x_label: $x_1$
    y_label: $x_2$
    equal_axes: true
    layers:
      - {mark: polygon, stroke: dotted, at: square(bounds), label: sources}
      - {mark: polygon, at: square(bounds) * transpose(mixing), label: model 1}
      - {mark: polygon, stroke: dashed, at: square(bounds) * transpose(mixing * rotation), label: model 2}
      - {mark: points, at: '[point]', label: recording}

check: support_of_models
takeaway: |
  The two models have the same covariance, but a square has corners, so they allow different recordings.
  \if{possible != rotated_possible}{This one rules out model \if{possible}{2}{1}.}{\if{possible}{This one fits both; one nearer a corner could decide.}{This one rules out both.}}
