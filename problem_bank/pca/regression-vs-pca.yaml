title: Three best lines through one cloud
level: interleaved
tags: [covariance, eigenvalues, regression]
nice: true

given:
  story:
    one_of:
      scales: {setting: Two imperfect scales each weigh the same, unit: parcel, heading: Parcel, first: Scale 1, second: Scale 2}
      markers: {setting: Two examiners each mark the same, unit: essay, heading: Essay, first: Examiner 1, second: Examiner 2}
      shells: {setting: 'A biologist measures the length and width, in millimetres, of', unit: shell, heading: Shell, first: Length, second: Width}
      cafe: {setting: A café counts the soups and the salads that it sells on, unit: day, heading: Day, first: Soups, second: Salads}
  size: {like: pca/two-by-two}
  cloud: {like: pca/two-by-two}
  points: {like: pca/two-by-two}

assume:
  len(points) >= 2 and len(transpose(points)) == 2: The points must be two or more pairs, such as [[1, 2], [3, 5], [4, 4]].
  covariance[1, 2] != 0: The two features are uncorrelated, so one of the lines is vertical and has no slope.
require:
  - r_squared >= 0.05    # or no line fits well enough to be worth drawing
distinct_by: covariance

text: |
  \val{setting} $n = \val{len(points)}$ \val{unit}s.

  \table{transpose(points)}{\val{heading}}{\val{first}, $x_1$}{\val{second}, $x_2$}

  Plot $x_1$ across and $x_2$ upwards, and give every slope in these axes. Do not standardize. Divide by
  $\if{ddof == 0}{n}{n - 1}$ in every variance, covariance and mean square.

steps:
  mean: {like: pca/two-by-two, ask: '', say: 'All three lines pass through the mean, so start there.', mistakes: {}}
  centred: {like: pca/two-by-two}
  scatter: {like: pca/two-by-two}
  # The divisor cancels from every slope, so its mistakes are named where they show.
  divisor: {like: pca/two-by-two, mistakes: {}}
  covariance: {like: pca/two-by-two, ask: '', mistakes: {}}
  ls_slope:
    title: Least squares slope
    ask: Find the slope of the least squares line that predicts $x_2$ from $x_1$.
    hints: Find the covariance matrix first; every part follows from it. Then compare the covariance with the variance of the predictor.
    say: Least squares divides the covariance by the variance of the predictor.
    symbol: m_{\mathrm{LS}}
    value: covariance[1, 2] / covariance[1, 1]
    points: 2
    room: 8
    mistakes:
      regression-reversed: covariance[1, 2] / covariance[2, 2]
  reverse_slope:
    title: Reverse slope
    ask: Find the slope, in the same axes, of the least squares line that predicts $x_1$ from $x_2$.
    hints: Exchange the roles of the two features. Then turn the result back into a rise in the second per unit of the first.
    say: This fit gives $\Sigma_{12} / \Sigma_{22}$ units of $x_1$ for each unit of $x_2$, so its slope in our axes is the reciprocal.
    symbol: m_{\mathrm{rev}}
    value: covariance[2, 2] / covariance[1, 2]
    room: 2
    mistakes:
      reverse-slope-not-inverted: covariance[1, 2] / covariance[2, 2]
      regression-is-symmetric:
        value: ls_slope
        title: One line for both regressions
        why: The two regressions are different lines. One shrinks the vertical misses, and the other the horizontal ones.
        tempts: An exact equation can be solved for either variable.

  total: {like: pca/two-by-two}
  determinant: {like: pca/two-by-two}
  gap: {like: pca/two-by-two}
  eigenvalues: {like: pca/two-by-two, ask: ''}
  pca_slope:
    title: Slope of the first component
    ask: Find the slope of the first principal component.
    hints: Find the larger eigenvalue, and then the ratio of the two entries of its eigenvector.
    say: The first row of $(\Sigma - \lambda_1 I) v = 0$ gives the slope $v_2 / v_1$.
    symbol: m_{\mathrm{PC}}
    value: (eigenvalues[1] - covariance[1, 1]) / covariance[1, 2]
    also: covariance[1, 2] / (eigenvalues[1] - covariance[2, 2])
    confirm: It lies between the two least squares slopes, $\val{ls_slope}$ and $\val{reverse_slope}$, as it always does.
    points: 2
    room: 6
    mistakes:
      pca-is-regression: covariance[1, 2] / covariance[1, 1]
      swapped-entries: covariance[1, 2] / (eigenvalues[1] - covariance[1, 1])
      eigenvector-sign-slip: (covariance[1, 1] - eigenvalues[1]) / covariance[1, 2]
  r_squared:
    title: Squared correlation
    ask: Find $r^2$, the squared correlation of the two features.
    hints: Compare the square of the covariance with the two variances.
    say: Squaring the correlation clears its roots.
    symbol: r^2
    nice: false
    value: covariance[1, 2]^2 / (covariance[1, 1] * covariance[2, 2])
    also: ls_slope / reverse_slope
    valid: 0 <= r_squared <= 1
    confirm: It is the ratio of the two least squares slopes, $m_{\mathrm{LS}} / m_{\mathrm{rev}}$, which comes to $\dec{ls_slope / reverse_slope}$.
    room: 2
    mistakes:
      correlation-by-variances: (covariance[1, 2] / (covariance[1, 1] * covariance[2, 2]))^2
      pve-for-r-squared:
        value: eigenvalues[1] / (eigenvalues[1] + eigenvalues[2])
        title: PVE in place of r squared
        why: This is the first component's share of the total variance. $r^2$ is the share of one feature's variance that the other predicts.
        tempts: Both are called the variance explained.

  vertical_misses:
    title: Vertical misses at slope m
    ask: Find the mean squared vertical distance of the points from the least squares line for $x_2$, and then from the line of the first component.
    hints: A vertical miss is a weighted sum of the two centred features, so its mean square comes from the covariance matrix.
    kind: list
    say: A line of slope $m$ misses a centred point by $x_2 - m x_1$. Take the variance of that for each slope.
    symbol: E
    formula: \Sigma_{22} - 2m \Sigma_{12} + m^2 \Sigma_{11}
    value: '[covariance[2, 2] - 2 * m * covariance[1, 2] + m^2 * covariance[1, 1] for m in [ls_slope, pca_slope]]'
    also: vec(covariance[2, 2] * (1 - r_squared), eigenvalues[2] * (1 + pca_slope^2))
    valid: min(vertical_misses) >= 0
    confirm: The first is also $\Sigma_{22} (1 - r^2)$, which comes to $\dec{covariance[2, 2] * (1 - r_squared)}$.
    points: 2
    room: 5
    mistakes:
      cross-term-once: '[covariance[2, 2] - m * covariance[1, 2] + m^2 * covariance[1, 1] for m in [ls_slope, pca_slope]]'
      wrong-miss-direction: vec(vertical_misses[1], eigenvalues[2])
      no-divisor: vertical_misses * divisor
      divisor-n-minus-1: {value: vertical_misses * divisor / (divisor - 1), when: ddof == 0}
      divisor-n: {value: vertical_misses * divisor / (divisor + 1), when: ddof == 1}
  perpendicular_misses:
    title: Perpendicular misses
    ask: Find the mean squared perpendicular distance from the same two lines, in the same order.
    hints: For one line, every perpendicular miss is the same fraction of the vertical one, and the slope fixes that fraction.
    kind: list
    nice: false
    say: The perpendicular to a line of slope $m$ is shorter than the vertical by the factor $\sqrt{1 + m^2}$.
    symbol: E_\perp
    formula: \frac{E}{1 + m^2}
    value: '[miss / (1 + m^2) for miss, m in zip(vertical_misses, [ls_slope, pca_slope])]'
    valid: min(perpendicular_misses) >= 0
    confirm: The second is $\lambda_2$, the variance across the first component.
    points: 2
    room: 3
    mistakes:
      wrong-miss-direction: vertical_misses
      length-not-squared: '[miss / sqrt(1 + m^2) for miss, m in zip(vertical_misses, [ls_slope, pca_slope])]'

figures:
  lines:
    alt: The observations and three lines through their mean. The first component lies between the two least squares lines.
    x_label: \val{first}
    y_label: \val{second}
    equal_axes: true
    layers:
      - {mark: points, at: points, label: data}
      - {mark: path, at: '[mean + end * sqrt(total) * unit([1, pca_slope]) for end in [-1.5, 1.5]]', label: first component}
      - {mark: path, at: '[mean + end * sqrt(total) * unit([1, ls_slope]) for end in [-1.5, 1.5]]', stroke: dashed, label: least squares}
      - {mark: path, at: '[mean + end * sqrt(total) * unit([1, reverse_slope]) for end in [-1.5, 1.5]]', stroke: dotted, label: reverse fit}

check: three_fitted_lines
takeaway: Each line is best by its own measure. Least squares has the smallest vertical misses, and the first component the smallest perpendicular ones.
