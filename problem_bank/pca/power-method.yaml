title: The first component by the power method
level: computation
tags: [eigenvalues]
nice: true

given:
  story:
    one_of:
      tracker: {setting: A fitness tracker has no routine for eigenvectors. Its two motion sensors have}
      camera: {setting: A camera chip can only multiply and add. Two of its colour channels have}
      buoy: {setting: A weather buoy must summarize its data on very little power. Its two wave gauges have}
      trial: {setting: A programmer tests a routine for large data on a small case first. Its two features have}
  covariance: {value: nice_covariance(14), symbol: \Sigma}
  start:
    value: pick([1, 0], [0, 1], [1, 1], [1, -1], [2, 1], [1, 2], [2, -1], [1, -2])
    symbol: v_0
  steps: {value: 2, symbol: k}
  features: {value: '100 * integer(2, 50)', symbol: D}

assume:
  len(covariance) == 2 and is_covariance(covariance): The covariance matrix must be 2×2 and symmetric, with no negative eigenvalue.
  len(start) == 2 and norm(covariance * start) > 0: The start must be two numbers that the covariance matrix does not send to zero.
  steps in range(10): Take from 1 to 10 steps.
  is_integer(features) and features >= 1: The number of features must be a whole number above zero.
  gap != 0: The two eigenvalues are equal, so every start stays where it is.
  dot(start, limit) != 0: The start is orthogonal to the first component, so the power method never finds it.
require:
  - max(abs(latest)) <= 300
  # The estimates must be told apart from the exact values.
  - eigenvalues[1] - rayleigh >= 0.02 and rate <= 0.7

text: |
  \val{setting} the covariance matrix
  $$\Sigma = \val{covariance}.$$
  Each step of the power method multiplies the current vector by $\Sigma$. Start from $v_0 = \val{start}$, and take $k = \val{steps}$ step\if{steps > 1}{s}.

steps:
  previous:
    title: Earlier steps
    when: steps > 1
    say: Rescaling never changes a direction, so multiply now and rescale only at the end.
    symbol: v_{k-1}
    formula: \Sigma^{k-1} v_0
    value: covariance * start if steps == 2 else covariance^(steps - 1) * start
  latest:
    title: Last step
    say: Multiply \if{steps > 1}{once more}{the start by $\Sigma$}.
    symbol: v_k
    value: covariance * previous if steps > 1 else covariance * start
    mistakes:
      step-short: previous if steps > 1 else start
      entries-squared:
        value: '[[x^steps for x in row] for row in covariance] * start'
        title: Power taken entry by entry
        why: Each entry of $\Sigma$ was raised to the power. A power of a matrix is a repeated matrix product.
        tempts: It is right for a diagonal matrix.
  iterate:
    title: Estimate of the component
    ask: Find $v_k$, scaled to length 1.
    hints: Multiply by the matrix once for each step, and divide by the length at the end.
    kind: direction
    nice: false
    say: Divide by its length.\if{oriented(latest) != latest}{ The opposite sign gives the same line, and is shown here.}
    formula: \if{oriented(latest) != latest}{-}\frac{v_k}{\lVert v_k \rVert}
    symbol: u
    value: unit(oriented(latest))
    valid: norm(iterate) > 0
    points: 2
    mistakes:
      unnormalized-eigenvector: {value: latest, credit: 0.5, plant: false}
  rayleigh:
    title: Estimate of the eigenvalue
    ask: Estimate $\lambda_1$ by the variance $u^\top \Sigma u$ along that unit vector $u$.
    hints: Multiply by the matrix once more, and take the dot product. Whole numbers are easier if you divide by the squared length afterwards.
    nice: false
    say: To keep to exact numbers, use $v_k$ and divide by its squared length. One more product gives $\Sigma v_k = \val{covariance * latest}$.
    symbol: u^\top \Sigma u
    formula: \frac{v_k^\top \Sigma v_k}{v_k^\top v_k}
    working: \frac{\working{dot(latest, covariance * latest)}}{\working{dot(latest, latest)}}
    value: dot(iterate, covariance * iterate)
    also: dot(iterate, covariance * iterate) / dot(iterate, iterate)
    valid: 0 < rayleigh <= trace(covariance)
    points: 2
    mistakes:
      non-unit-weights:
        value: dot(latest, covariance * latest)
        working: \working{dot(latest, covariance * latest)}
      length-not-squared:
        value: dot(latest, covariance * latest) / norm(latest)
        title: Divided by the length only once
        why: The vector stands on both sides of $\Sigma$, so divide by its squared length.
        tempts: A vector is scaled to length 1 by dividing by its length.
      cross-term-once:
        value: rayleigh - covariance[1, 2] * iterate[1] * iterate[2]

  total: {like: pca/two-by-two}
  determinant: {like: pca/two-by-two}
  gap: {like: pca/two-by-two}
  eigenvalues:
    like: pca/two-by-two
    ask: ''
    confirm: ''
    mistakes:
      diagonal-as-eigenvalues: sort(diagonal(covariance), descending=true)
  rate:
    title: Rate of convergence
    ask: By what factor does each step multiply the tangent of the angle between the vector and the first component?
    hints: Split the vector into its parts along the two components. A step multiplies each part by its own eigenvalue.
    say: A step multiplies the part along each component by its eigenvalue, and the tangent is the second part over the first.
    symbol: \rho
    value: eigenvalues[2] / eigenvalues[1]
    valid: 0 <= rate < 1
    confirm: The estimate $\dec{rayleigh}$ does not exceed $\lambda_1 = \val{eigenvalues[1]}$, the largest variance in any direction.
    points: 2
    room: 6
    mistakes:
      inverted-ratio: {value: 'eigenvalues[1] / eigenvalues[2]', when: 'eigenvalues[2] != 0'}
      share-for-rate:
        value: eigenvalues[2] / total
        title: Share of the variance for the rate
        why: This is the second component's share of the total. The rate compares it with the first eigenvalue alone.
        tempts: Eigenvalues are usually divided by their total.
  direction: {like: pca/two-by-two}
  limit:
    like: 'pca/two-by-two#u1'
    title: Limit
    ask: Which direction do the vectors approach as the steps go on for ever? Give it with length 1.
    hints: The part with the largest eigenvalue outgrows the other, so find its eigenvector.
    symbol: u_1
  cost:
    title: Cost
    ask: With $D = \val{features}$ features, and $\Sigma$ already formed, how many multiplications do the $k$ products take?
    extra: true
    hints: Count the multiplications in one product of a matrix and a vector.
    kind: integer
    say: Each product uses every entry of $\Sigma$ once. A full decomposition would take about $D^3$.
    symbol: C
    nice: false
    value: steps * features^2
    room: 2
    mistakes:
      step-short: (steps - 1) * features^2

figures:
  turning:
    alt: The start and each later vector, scaled to length 1, turning towards the line of the first component.
    equal_axes: true
    layers:
      - {mark: points, at: '[unit(start)]', label: start}
      - {mark: arrows, at: '[end for j in range(steps) for end in [[0, 0], unit(covariance^j * start)]]', label: steps}
      - {mark: path, stroke: dashed, at: '[-1.2 * limit, 1.2 * limit]', label: first component}

check: power_iteration
takeaway: Repeated multiplication turns almost any start towards the first component, and the smaller $\lambda_2 / \lambda_1$ is, the faster.
