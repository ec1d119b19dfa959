title: Principal components against source directions
level: exam
tags: [covariance, eigenvalues, mixing, likelihood]
nice: true

given:
  story: {like: ica/mixture-density}
  plan: {value: skewed_mixing(), hidden: true}
  mixing: {value: 'plan[1:2]', symbol: A}
  # A silent moment makes the divisor 4 under either convention.
  sources:
    value: '[plan[3, 1] * [1, 0], plan[3, 1] * [-1, 0], plan[3, 2] * [0, 1], plan[3, 2] * [0, -1], [0, 0]][1:4 + ddof]'
    symbol: S

assume:
  len(mixing) == 2 and det(mixing) != 0: The mixing matrix must be 2×2 and invertible.
  len(sources) >= 2 and sum(sources) == [0, 0]: The sources must be pairs with mean zero, such as [[2, 0], [-2, 0], [0, 1], [0, -1]].
  spread != 0: These recordings spread equally in every direction, so no direction is the first component.
require:
  - gap >= 0.5
  - mixing != transpose(mixing)    # or a transpose would not show

text: |
  \val{setting} The recording is $x = As$. The mixing matrix, and the sources at $n = \val{len(sources)}$ times, one to a row, are
  $$A = \val{mixing}, \qquad S = \val{sources}.$$
  The sources have mean zero. Divide by $\if{ddof == 0}{n}{n - 1}$ in the covariance, and measure the angle of a line
  anticlockwise from the $x_1$ axis, from $0^\circ$ up to $180^\circ$.

steps:
  recordings:
    like: ica/mix-unmix
    ask: ''
    say: Mix the sources at each time. The recordings have mean zero, so they need no centring.
    confirm: ''
    mistakes:
      transposed-matrix: sources * mixing
  scatter: {like: pca/two-by-two, rename: {centred: recordings}}
  divisor: {like: pca/two-by-two, rename: {points: sources}}
  covariance:
    like: pca/two-by-two
    ask: Find the covariance matrix $\Sigma$ of the recordings.
    hints: Mix the sources first. Then average the squares of each recording, and the products of the two.
    room: 6

  total: {like: pca/two-by-two}
  determinant: {like: pca/two-by-two}
  spread: {like: 'pca/two-by-two#gap'}
  eigenvalues: {like: pca/power-method, rename: {gap: spread}}
  direction: {like: pca/two-by-two}
  u1: {like: pca/two-by-two, points: 3}
  pca_angles:
    title: Angles of the components
    ask: Find the angles of the two principal components, $u_1$ first.
    hints: The slope of a line is the tangent of its angle. The second component is perpendicular to the first.
    kind: list
    of: angle
    period: 180
    nice: false
    say: \if{u1[1] == 0}{The first component is vertical}{The tangent of the first angle is the slope of $u_1$, which is $\val{u1[2] / u1[1]}$}, and the second component is at right angles to it.
    symbol: (\theta_1, \theta_2)
    formula: none
    working: none
    value: (axis_angle(u1) + [0, 90]) % 180
    room: 2
    mistakes:
      angle-from-second-axis: (axis_angle(reverse(u1)) + [0, 90]) % 180
  source_angles:
    title: Angles of the sources
    ask: When only one source is active, the recordings lie on a line. Find the angle of that line for each source, in order.
    hints: Set one source to zero, and see which part of the mixing matrix is left.
    kind: list
    of: angle
    period: 180
    nice: false
    say: A source on its own moves $x$ along its column of $A$, so take the angles of $\val{mixing[:, 1]}$ and $\val{mixing[:, 2]}$.
    symbol: (\phi_1, \phi_2)
    formula: none
    working: none
    value: '[axis_angle(a) for a in transpose(mixing)]'
    confirm: The columns have the dot product $\val{dot(mixing[:, 1], mixing[:, 2])}$, so these lines are \if{dot(mixing[:, 1], mixing[:, 2]) != 0}{not }perpendicular.
    points: 2
    room: 2
    mistakes:
      uncorrelated-as-independent:
        value: pca_angles
        why: These are the angles of the components. Scores along them are uncorrelated, but they are still blends of the sources.
      transposed-matrix: '[axis_angle(a) for a in mixing]'
      angle-from-second-axis: '[axis_angle(reverse(a)) for a in transpose(mixing)]'

  scores:
    title: Scores on the components U
    say: PCA's outputs are the scores on $u_1$ and on the perpendicular $u_2$, one row for each time.
    symbol: Z
    formula: XU
    working: none
    value: recordings * [[u1[1], -u1[2]], [u1[2], u1[1]]]
    mistakes:
      second-component-dropped:
        value: recordings * [[u1[1], 0], [u1[2], 0]]
        title: Only the first component used
        why: Only the scores on $u_1$ were counted. As an unmixing matrix, $U^\top$ has both components as rows.
        tempts: PCA is usually used to drop the weaker component.
  abs_sums:
    title: Total sizes
    ask: Unmix with $W = A^{-1}$, and then with $U^\top$, whose rows are the two components. For each, add up the absolute values of all the outputs.
    hints: The true unmixing matrix gives back the sources. The other gives the scores on both components.
    kind: list
    say: The outputs of $W$ are the sources themselves. Total the sizes of the entries of $S$, and of $Z$.
    symbol: (c_W, c_U)
    entry: c
    formula: \left(\sum |s|, \sum |z|\right)
    working: none
    value: vec(sum(abs(flatten(sources))), sum(abs(flatten(scores))))
    valid: min(abs_sums) > 0
    confirm: Turning the axes keeps lengths, so the squares of the scores total $\val{trace(scatter)}$, the trace of $X^\top X$.
    points: 2
    room: 5
    mistakes:
      drop-absolute-value: vec(sum(flatten(sources)), sum(flatten(scores)))
      skip-unmixing:
        value: vec(sum(abs(flatten(recordings))), sum(abs(flatten(scores))))
        why: The first total is that of the recordings. Unmixed with $W$, they become the sources.
  gap:
    title: Gap in log-likelihood
    ask: Score both matrices with the log-likelihood $\ell$ of all the recordings, modelling the sources as independent with density $\frac{1}{2} e^{-|s|}$. Find $\ell(W) - \ell(U^\top)$.
    hints: Write out both log-likelihoods, and see which terms cancel.
    say: |
      Each $\ell$ is $n \log |\det| - c - 2n \log 2$. The constants cancel, and $|\det U| = 1$.
      \if{abs(det(mixing)) == 1}{Here $|\det W| = 1$ too, so only the totals differ.}{Here $|\det W| = \val{1 / abs(det(mixing))}$.}
    symbol: \ell(W) - \ell(U^\top)
    formula: c_U - c_W + n \log |\det W|
    value: >
      abs_sums[2] - abs_sums[1] if abs(det(mixing)) == 1
      else abs_sums[2] - abs_sums[1] + len(sources) * log(1 / abs(det(mixing)))
    room: 2
    mistakes:
      minimize-likelihood:
        value: abs_sums[1] - abs_sums[2] + len(sources) * log(abs(det(mixing)))
        why: The sign is reversed. The totals enter $\ell$ with a minus sign, so the smaller total has the higher likelihood.
        plant: false

figures:
  directions:
    alt: The recordings, the two lines along which the sources move them, and the two perpendicular principal components.
    x_label: $x_1$
    y_label: $x_2$
    equal_axes: true
    layers:
      - {mark: points, at: recordings, label: recordings}
      - mark: segments
        at: '[side * round(max(abs(flatten(scores))), 2) * 1.2 * unit(a) for a in transpose(mixing) for side in [-1, 1]]'
        label: source directions
      - mark: segments
        stroke: dashed
        at: '[side * round(max(abs(flatten(scores))), 2) * 1.2 * u for u in [u1, [-u1[2], u1[1]]] for side in [-1, 1]]'
        label: components

check: components_against_sources
takeaway: |
  PCA finds perpendicular directions that remove correlation. ICA looks for the columns of $A$, which can meet at any angle.\if{gap > 0}{ The Laplace likelihood prefers them here.}
