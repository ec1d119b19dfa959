title: The shape that a covariance matrix describes
level: computation
tags: [covariance, eigenvalues]
nice: true

given:
  story:
    one_of:
      arrows: {setting: The horizontal and vertical misses of an archer, first: Horizontal, second: Vertical}
      receiver: {setting: The eastward and northward errors of a satellite receiver, first: East, second: North}
      robot: {setting: The errors of a robot arm in reach and in height, first: Reach, second: Height}
      buoy: {setting: The eastward and northward drifts of a moored buoy, first: East, second: North}
  tilted: {value: 'integer(1, 10) > 1', once: true, hidden: true}
  covariance: {value: ellipse_covariance(tilted), symbol: \Sigma}
  reported: {value: doubtful_covariance(), symbol: M}

assume:
  len(covariance) == 2 and covariance == transpose(covariance) and covariance[1, 1] > 0 and det(covariance) > 0: The covariance matrix must be 2×2 and symmetric, with both eigenvalues above zero. Give a matrix that is to be judged as "reported".
  len(reported) == 2 and len(transpose(reported)) == 2: The reported matrix must be 2×2.

text: |
  \val{setting} have mean zero and the covariance matrix
  $$\Sigma = \val{covariance}.$$
  Their cloud is outlined by an ellipse that reaches one standard deviation along each principal component.

steps:
  correlation:
    like: pca/standardize
    hints: Compare the covariance with the two standard deviations.
    say: Divide the covariance by both standard deviations.
    nice: false
    also: []
    confirm: $1 - r^2 = \val{1 - correlation^2}$, which is $\det \Sigma$ divided by the two variances.
    mistakes:
      correlation-by-variances: covariance[1, 2] / (covariance[1, 1] * covariance[2, 2])
      covariance-for-correlation:
        value: covariance[1, 2]
        why: This is the covariance itself. A correlation lies between $-1$ and $1$, so divide by both standard deviations.
      correlation-squared:
        value: covariance[1, 2]^2 / (covariance[1, 1] * covariance[2, 2])
        title: Square of the correlation
        why: This is $r^2$. Take its square root, with the sign of the covariance.
        tempts: Squaring the covariance avoids both square roots.

  total: {like: pca/two-by-two, when: 'covariance[1, 2] != 0'}
  determinant: {like: pca/two-by-two, when: 'covariance[1, 2] != 0'}
  gap: {like: pca/two-by-two, when: 'covariance[1, 2] != 0'}
  eigenvalues:
    like: pca/two-by-two
    hints: \if{covariance[1, 2] != 0}{The trace and the determinant are the coefficients of a quadratic whose roots are the eigenvalues.}{See what the matrix does to each axis.}
    say: \if{covariance[1, 2] != 0}{The larger root is $\lambda_1$.}{The matrix is diagonal, so its eigenvalues are the two variances.}
    formula: \if{covariance[1, 2] != 0}{\frac{\operatorname{tr} \Sigma \pm d}{2}}
    value: vec((total + gap) / 2, (total - gap) / 2) if covariance[1, 2] != 0 else sort(diagonal(covariance), descending=true)
    confirm: $\working{sum(eigenvalues)} = \val{trace(covariance)}$, the trace, and $\working{product(eigenvalues)} = \val{det(covariance)}$, the determinant.
  axis_ratio:
    title: Ratio of the axes
    ask: Find the length of the ellipse's longest axis divided by that of its shortest.
    hints: The axes are standard deviations, and the eigenvalues are variances.
    say: Each half-axis is a standard deviation, the square root of an eigenvalue.
    symbol: a / b
    value: sqrt(eigenvalues[1] / eigenvalues[2])
    valid: axis_ratio >= 1
    points: 2
    room: 2
    mistakes:
      axes-as-variances: eigenvalues[1] / eigenvalues[2]
      inverted-ratio: sqrt(eigenvalues[2] / eigenvalues[1])
      diagonal-as-eigenvalues: sqrt(max(diagonal(covariance)) / min(diagonal(covariance)))
      diagonal-means-round: {value: 1, when: 'covariance[1, 2] == 0'}
  direction: {like: pca/two-by-two, when: distinct(eigenvalues)}
  major_axis:
    like: 'pca/two-by-two#u1'
    when: distinct(eigenvalues)
    title: Longest axis, along v
    ask: Find a vector $u_1$ of length 1 along the longest axis.
    symbol: u_1
  tilt:
    title: Tilt
    ask: With the first feature across the page and the second up it, how does the ellipse lie?
    hints:
      - Ask whether the two features tend to move together.
      - The sign of the covariance gives the tilt. If it is zero, compare the two variances.
      - The covariance is $\val{covariance[1, 2]}$, and the variances are $\val{covariance[1, 1]}$ and $\val{covariance[2, 2]}$.
    options:
      rising: It rises from left to right.
      falling: It falls from left to right.
      axis-aligned: It is stretched horizontally or vertically, with no tilt.
      round: It is a circle, with no tilt.
    say: |
      \if{covariance[1, 2] != 0}{The covariance is \if{tilt == "rising"}{positive, so the features rise together}{negative, so one feature falls as the other rises}.}{Zero covariance means no tilt, and the variances \if{tilt == "round"}{are equal}{differ, so it is still stretched}.}
    value: >
      "rising" if covariance[1, 2] > 0 else "falling" if covariance[1, 2] < 0
      else "round" if covariance[1, 1] == covariance[2, 2] else "axis-aligned"
    mistakes:
      diagonal-means-round: {value: '"round"', when: 'covariance[1, 2] == 0'}
      wrong-eigenvector:
        value: '"falling" if tilt == "rising" else "rising"'
        when: covariance[1, 2] != 0
        title: Short axis followed
        why: That is how the short axis lies. The long one follows the sign of the covariance.
  valid:
    title: The reported matrix
    ask: 'True or false: $M = \val{reported}$ could be the covariance matrix of some other data.'
    hints:
      - No direction can have a negative variance, and the covariance of two features does not depend on their order.
      - The matrix must be symmetric, with neither its diagonal nor its determinant below zero.
      - Its determinant is $\working{det(reported)}$.
    say: |
      \if{reported != transpose(reported)}{It is not symmetric, but both entries off the diagonal would be the same covariance.}{\if{min(diagonal(reported)) < 0}{A variance cannot be negative.}{It is symmetric, and its determinant is $\working{det(reported)} = \val{det(reported)}$.
      \if{valid}{Neither that nor the diagonal is negative, so no eigenvalue is.}{So one eigenvalue is negative, which no variance can be.}}}
    value: reported == transpose(reported) and min(diagonal(reported)) >= 0 and det(reported) >= 0
    room: 2
    mistakes:
      diagonal-only-check:
        value: min(diagonal(reported)) >= 0
        title: Only the diagonal checked
        why: Positive variances are not enough. The matrix must also be symmetric, and its determinant must not be negative.
        tempts: The diagonal holds the only variances that can be seen.
        wrong: Both variances are positive, so $\val{[[1, 3], [3, 4]]}$ is a covariance matrix.
        right: Its determinant is $-5$, so some direction would have a negative variance.
      negative-covariance-rejected:
        value: false
        when: reported[1, 2] < 0
        title: Negative covariance ruled out
        why: A covariance may be negative. It is the variances, along every direction, that may not.
        tempts: '"Positive semidefinite" sounds like a rule for the entries.'
        wrong: $\val{[[2, -1], [-1, 2]]}$ has a negative entry, so it is no covariance matrix.
        right: It is symmetric, with the eigenvalues 3 and 1, so it is one.

figures:
  ellipse:
    when: distinct(eigenvalues)
    alt: The ellipse of one standard deviation, with its long half-axis and its short one.
    x_label: \val{first}
    y_label: \val{second}
    equal_axes: true
    layers:
      - mark: path
        at: round(sqrt(eigenvalues[1]) * major_axis, 6) * cos(t) + round(sqrt(eigenvalues[2]) * [-major_axis[2], major_axis[1]], 6) * sin(t)
        over: '[0, 2 * pi]'
      - {mark: arrows, at: '[[0, 0], sqrt(eigenvalues[1]) * major_axis]', label: long axis}
      - {mark: arrows, stroke: dashed, at: '[[0, 0], sqrt(eigenvalues[2]) * [-major_axis[2], major_axis[1]]]', label: short axis}

check: shape_of_ellipse
takeaway: The eigenvectors point along the axes of the ellipse, and the square roots of the eigenvalues give their lengths.\if{tilt == "axis-aligned"}{ Uncorrelated does not mean round.}
