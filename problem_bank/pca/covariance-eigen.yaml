title: Components from a covariance matrix
level: computation
tags: [eigenvalues, scores, pve]
nice: true

given:
  story:
    one_of:
      buoy: {setting: A buoy logs the eastward and northward speeds of the current., record: reading}
      ears: {setting: A hearing clinic tests the left and the right ear of each patient., record: patient}
      tiles: {setting: A workshop measures the length and the width of every tile that it cuts., record: tile}
      lanes: {setting: A traffic counter logs the hourly flow in the two lanes of a road., record: hour}
  is_diagonal: {value: 'integer(1, 6) == 1', once: true, hidden: true}
  covariance:
    # The larger variance mostly stands second, where reading from the top goes wrong.
    value: >
      diag(sort(sample(range(20), 2), descending=integer(1, 4) == 1)) if is_diagonal
      else nice_covariance(16)
    symbol: \Sigma
  point: {value: 'integer_vector(2, -5, 5, nonzero=true)', symbol: x}

assume:
  len(covariance) == 2 and is_covariance(covariance): The covariance matrix must be 2×2 and symmetric, with no negative eigenvalue.
  covariance != covariance[1, 1] * identity(2): The variance is the same in every direction, so no direction is the first component.
  len(point) == 2: The point must have two entries.
require:
  - score != 0

text: |
  \val{setting} The two features have the covariance matrix
  $$\Sigma = \val{covariance}.$$

steps:
  total: {like: pca/two-by-two, when: 'covariance[1, 2] != 0'}
  determinant: {like: pca/two-by-two, when: 'covariance[1, 2] != 0'}
  gap: {like: pca/two-by-two, when: 'covariance[1, 2] != 0'}
  eigenvalues:
    like: pca/two-by-two
    hints: |
      \if{covariance[1, 2] != 0}{The trace and the determinant are the coefficients of a quadratic whose roots are the eigenvalues.}{See what the matrix does to each axis.}
    say: |
      \if{covariance[1, 2] != 0}{The larger root is $\lambda_1$.}{The matrix is diagonal, so the variances are the eigenvalues. Put the larger first.}
    formula: \if{covariance[1, 2] != 0}{\frac{\operatorname{tr} \Sigma \pm d}{2}}
    value: >
      vec((total + gap) / 2, (total - gap) / 2) if covariance[1, 2] != 0
      else sort(diagonal(covariance), descending=true)
    confirm: They total $\val{sum(eigenvalues)}$, the trace, and multiply to $\val{product(eigenvalues)}$, the determinant.

  direction: {like: pca/two-by-two}
  u1:
    like: pca/two-by-two
    say: |
      \if{covariance[1, 2] != 0}{Any multiple of $v$ will do, so take $\val{primitive(direction)}$ and divide by its length.}{It already has length 1.} The opposite sign is just as right.
    formula: \if{covariance[1, 2] != 0}{\frac{v}{\lVert v \rVert}}
    value: unit(primitive(direction)) if covariance[1, 2] != 0 else direction
    mistakes:
      unnormalized-eigenvector: {value: primitive(direction), credit: 0.5}
      first-feature-first: {value: 'vec(1, 0)', when: 'covariance[1, 2] == 0'}
      largest-diagonal-wins: identity(2)[argmax(diagonal(covariance))]
  u2:
    title: Second component
    ask: Find the second principal component $u_2$.
    hints:
      - The components are at right angles, so nothing more needs solving.
      - If $u_1 = (a, b)$, then $(b, -a)$ is orthogonal to it and has the same length.
      - Here $u_1 = \val{u1}$.
    kind: direction
    say: Components are orthogonal, so turn $u_1$ through a right angle by swapping its entries and changing one sign.
    formula: none
    value: oriented(vec(u1[2], -u1[1]))
    valid: norm(u2) > 0
    confirm: $\Sigma u_2 = \val{covariance * u2}$, which is $\lambda_2 u_2$.
    room: 2
    mistakes:
      unnormalized-eigenvector: {value: 'primitive(vec(direction[2], -direction[1]))', credit: 0.5}
      swap-without-sign:
        value: oriented(vec(u1[2], u1[1]))
        title: Entries swapped, but no sign changed
        why: Swapping the entries only mirrors a direction. To turn it through a right angle, change one sign as well.
        tempts: The swap is the half of the rule that is easy to remember.

  pve1: {like: pca/two-by-two, also: 'eigenvalues[1] / trace(covariance)'}
  score:
    title: Score
    ask: With the mean already subtracted, one \val{record} is $x = \val{point}$. Find its score on $u_1$.
    hints: A score is how far a centred observation lies along the component.
    say: The point is already centred, so project it straight onto $u_1$.
    symbol: z
    value: dot(point, u1)
    confirm: The score on $u_2$ is $\val{dot(point, u2)}$, and the squares of the two scores total $\val{score^2 + dot(point, u2)^2}$, which is $\lVert x \rVert^2$.
    points: 2
    room: 2
    mistakes:
      unnormalized-eigenvector: dot(point, primitive(direction))

figures:
  ellipse:
    alt: The covariance ellipse, one standard deviation from the mean in every direction, with the two components along its axes.
    x_label: $x_1$
    y_label: $x_2$
    equal_axes: true
    layers:
      - mark: path
        at: sqrt(eigenvalues[1]) * cos(t) * u1 + sqrt(eigenvalues[2]) * sin(t) * u2
        over: '[0, 2 * pi]'
        stroke: thin
        label: one standard deviation
      - {mark: arrows, at: '[[0, 0], sqrt(eigenvalues[1]) * u1]', label: first component}
      - {mark: arrows, at: '[[0, 0], sqrt(eigenvalues[2]) * u2]', stroke: dashed, label: second component}

check: pca_from_covariance
takeaway: |
  \if{covariance[1, 2] == 0}{Uncorrelated features are their own components, numbered by variance and not by position.}{\if{covariance[1, 1] == covariance[2, 2]}{With equal variances the components are the two diagonals, and the sign of the covariance says which comes first.}{The components are the axes of the covariance ellipse, and the first leans towards the feature with more variance.}}
