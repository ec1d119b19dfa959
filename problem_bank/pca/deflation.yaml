title: The second component by deflation
level: computation
tags: [covariance, eigenvalues, reconstruction]
nice: true

given:
  story: {like: pca/regression-vs-pca}
  size: {like: pca/two-by-two}
  points: {like: 'pca/two-by-two#cloud', hidden: false}

assume:
  len(points) >= 3 and len(transpose(points)) == 2: The points must be three or more pairs, such as [[1, 2], [3, 5], [4, 4]].
  covariance != covariance[1, 1] * identity(2): These points spread equally in every direction, so no direction is the first component.
  det(covariance) != 0: These points lie on one line, so deflation leaves nothing.
require:
  - count([row == [0, 0] for row in deflated]) <= 1
distinct_by: covariance

text: |
  \val{setting} $n = \val{len(points)}$ \val{unit}s. With the mean subtracted, each \val{unit} gives one row of $X$.

  \table{transpose(centred)}{\val{heading}}{\val{first}}{\val{second}}

  Dividing by $\if{ddof == 0}{n}{n - 1}$, the covariance matrix is
  $$\Sigma = \val{covariance}.$$
  Its first component $u_1$ lies along $v = \val{direction}$, and has the variance $\lambda_1 = \val{lambda1}$.
  To deflate the data is to subtract from each row its projection onto $u_1$.

steps:
  # The statement gives these away, so that the work is the deflation alone.
  centred: {show: false, symbol: X, value: points - mean(points)}
  covariance: {show: false, symbol: \Sigma, value: transpose(centred) * centred / (len(points) - ddof)}
  direction: {show: false, symbol: v, value: major_direction(covariance)}
  lambda1: {show: false, value: 'dot(direction, covariance * direction) / dot(direction, direction)'}

  shares:
    title: Multiples of the first direction v
    say: Since $u_1 = v / \lVert v \rVert$, the projection of a row $x$ is $v$ times $x^\top v / \lVert v \rVert^2$. No roots are needed.
    symbol: t
    formula: \frac{X v}{\lVert v \rVert^2}
    value: centred * direction / sum([v^2 for v in direction])
    mistakes:
      unnormalized-eigenvector: centred * direction
      length-not-squared: centred * direction / norm(direction)
  deflated:
    title: Deflated data
    ask: Find the deflated data $X'$, with one row for each \val{unit}.
    hints: Project each row onto the first component, and subtract the projection from the row.
    say: Subtract each row's projection from it.
    symbol: X'
    formula: X - t v^\top
    value: centred - outer(shares, direction)
    confirm: $X' v = \val{deflated * direction}$, so nothing is left along $u_1$.
    points: 3
    room: 9
    mistakes:
      score-vs-projection:
        value: '[x - dot(x, unit(direction)) for x in centred]'
        why: Each row's score was subtracted from both of its entries. What to subtract is the projection, the score times $u_1$.
      projection-for-remainder:
        value: outer(shares, direction)
        title: Projection kept, not removed
        why: These are the projections onto $u_1$. Deflation keeps what is left when they are subtracted.
        tempts: Finding them is most of the work.

  divisor: {like: pca/two-by-two}
  deflated_covariance:
    title: Deflated covariance
    ask: Find the covariance matrix $\Sigma'$ of the deflated data.
    hints: The deflated data are still centred. Average their products, or take the first component's variance out of the old matrix.
    say: The deflated columns still total zero, so average their products as they stand.
    symbol: \Sigma'
    formula: \frac{1}{\if{ddof == 0}{n}{n - 1}} X'^\top X'
    value: transpose(deflated) * deflated / divisor
    also: covariance - lambda1 * outer(unit(direction), unit(direction))
    valid: deflated_covariance == transpose(deflated_covariance) and min(diagonal(deflated_covariance)) >= 0
    confirm: $\Sigma - \lambda_1 u_1 u_1^\top = \val{covariance} - \val{lambda1 * outer(unit(direction), unit(direction))}$ gives the same.
    points: 2
    room: 5
    mistakes:
      deflate-without-eigenvalue: covariance - outer(direction, direction) / dot(direction, direction)
      no-divisor: transpose(deflated) * deflated
  u2:
    title: First component of the deflated data
    ask: Find the first principal component of the deflated data.
    hints:
      - Look at how the rows of the deflated data are related to one another.
      - If every row is a multiple of $w$, the component is $w / \lVert w \rVert$.
    kind: direction
    say: Every deflated row is a multiple of $\val{major_direction(deflated_covariance)}$, so all the variance that is left lies along it. Divide by its length.
    formula: none
    value: unit(major_direction(deflated_covariance))
    valid: norm(u2) > 0
    confirm: $\Sigma u_2 = \val{covariance * u2}$, a multiple of $u_2$, so this is the second component of the original data.
    room: 3
    mistakes:
      unnormalized-eigenvector: {value: major_direction(deflated_covariance), credit: 0.5}
      eigenvector-sign-slip: oriented(vec(u2[1], -u2[2]))
  lambda2:
    title: Its variance
    ask: Find the largest eigenvalue of $\Sigma'$.
    hints: Decide what the variance along the first component has become, and use the trace.
    say: No variance is left along $u_1$, so one eigenvalue is zero and the other is the whole trace.
    # The second branch serves a student whose matrix has not lost its first component.
    value: >
      trace(deflated_covariance) if det(deflated_covariance) == 0
      else (trace(deflated_covariance) + sqrt(trace(deflated_covariance)^2 - 4 * det(deflated_covariance))) / 2
    also: trace(deflated_covariance)
    valid: lambda2 >= 0
    confirm: $\lambda_1 + \lambda_2 = \working{lambda1 + lambda2} = \val{trace(covariance)}$, the trace of $\Sigma$.
    points: 2
    room: 3
    mistakes:
      diagonal-as-eigenvalues: max(diagonal(deflated_covariance))

figures:
  deflation:
    alt: The centred observations, each slid along the first component until it reaches the line of the second.
    x_label: \val{first}
    y_label: \val{second}
    equal_axes: true
    layers:
      - {mark: points, at: centred, label: centred data}
      - {mark: points, at: deflated, stroke: thin, label: deflated}
      - {mark: segments, stroke: dotted, at: '[end for pair in zip(centred, deflated) for end in pair]'}
      - {mark: path, at: '[end * sqrt(lambda2) * u2 for end in [-2.5, 2.5]]', label: second component}

check: deflated_by_svd
takeaway: Remove the first component, and the second becomes the first of what is left.
