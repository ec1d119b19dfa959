title: PCA of two features by hand
level: computation
tags: [covariance, eigenvalues, scores, pve]
nice: true

given:
  story:
    one_of:
      quizzes:
        setting: A teacher wants one number that sums up two quizzes, and starts from the marks of
        unit: student
        heading: Student
        first: Quiz 1
        second: Quiz 2
      seedlings:
        setting: A botanist wants one measure of size, and takes two lengths, in centimetres, from each of
        unit: seedling
        heading: Seedling
        first: Stem
        second: Root
      stations:
        setting: A forecaster wants one index of wetness, and has two months of rainfall, in centimetres, at
        unit: station
        heading: Station
        first: April
        second: May
      shops:
        setting: A bakery wants one figure for how its shops differ, and counts the trays sold in a day by
        unit: shop
        heading: Shop
        first: Bread
        second: Cakes
  size: {value: 5 + ddof, hidden: true}
  cloud: {value: 'nice_cloud(size, ddof, max_trace=50)', hidden: true}
  points:
    value: cloud + [integer(1, 5) - min(column) for column in transpose(cloud)]
    symbol: x

assume:
  len(points) >= 2 and len(transpose(points)) == 2: The points must be two or more pairs, such as [[1, 2], [3, 5], [4, 4]].
  gap != 0: These points spread equally in every direction, so no direction is the first component.
require:
  - dot(mean, u1) != 0    # or forgetting to centre would not change the scores
  - score1 != 0
distinct_by: covariance   # a shifted or reordered cloud has nearly the same answers

text: |
  \val{setting} $n = \val{len(points)}$ \val{unit}s.

  \table{transpose(points)}{\val{heading}}{\val{first}}{\val{second}}

  Centre the data but do not standardize it, and divide by $\if{ddof == 0}{n}{n - 1}$ in the covariance.

steps:
  mean:
    title: Mean
    ask: Find the mean $\bar{x}$.
    hints: Average each feature on its own.
    say: PCA measures spread about the mean, so start by averaging each feature.
    symbol: \bar{x}
    formula: \frac{1}{n} \sum_{i} x_i
    value: mean(points)
    room: 2
    mistakes:
      total-for-mean: sum(points)

  centred:
    title: Centred data
    say: Subtract the mean from every observation; the results are the rows of $X$.
    symbol: X
    entry: x
    formula: none
    working: none
    value: points - mean
    mistakes:
      skip-centering: points
  scatter:
    title: Sums of products
    say: The squares of each column total to a diagonal entry, and the products of the two columns to the others.
    symbol: X^\top X
    formula: none
    working: none
    value: transpose(centred) * centred
  divisor:
    show: false
    value: len(points) - ddof
    mistakes:
      divisor-n-minus-1: {value: len(points) - 1, when: ddof == 0}
      divisor-n: {value: len(points), when: ddof == 1}
  covariance:
    title: Covariance matrix
    ask: Find the covariance matrix $\Sigma$.
    hints: Centre the data first. Then average the squares of each feature, and the products of the two.
    say: Dividing turns the sums into variances and a covariance.
    symbol: \Sigma
    formula: \frac{1}{\if{ddof == 0}{n}{n - 1}} X^\top X
    value: scatter / divisor
    valid: covariance == transpose(covariance) and min(diagonal(covariance)) >= 0 and det(covariance) >= 0
    points: 2
    mistakes:
      no-divisor: scatter

  total:
    title: Trace
    say: The eigenvalues add up to the trace, which is the total variance.
    symbol: \operatorname{tr} \Sigma
    value: trace(covariance)
  determinant:
    title: Determinant
    say: They multiply to the determinant.
    symbol: \det \Sigma
    value: det(covariance)
  gap:
    title: Gap between the eigenvalues
    say: So they solve $\lambda^2 - \val{total}\lambda + \val{determinant} = 0$, whose roots lie this far apart.
    symbol: d
    value: sqrt(total^2 - 4 * determinant)
    formula: \sqrt{(\operatorname{tr} \Sigma)^2 - 4 \det \Sigma}
  eigenvalues:
    title: Eigenvalues
    ask: Find the eigenvalues $\lambda_1 \ge \lambda_2$ of $\Sigma$.
    hints: The trace and the determinant are the coefficients of a quadratic whose roots are the eigenvalues.
    kind: list
    say: The larger root is $\lambda_1$.
    symbol: (\lambda_1, \lambda_2)
    entry: \lambda
    formula: \frac{\operatorname{tr} \Sigma \pm d}{2}
    value: vec((total + gap) / 2, (total - gap) / 2)
    valid: eigenvalues[1] >= eigenvalues[2] >= 0
    confirm: $\working{sum(eigenvalues) == total}$, the trace, and $\working{product(eigenvalues) == determinant}$, the determinant.
    points: 2
    room: 6
    mistakes:
      diagonal-as-eigenvalues: sort(diagonal(covariance), descending=true)
      unsorted-eigenvalues: reverse(eigenvalues)

  direction:
    title: Eigenvector
    say: |
      \if{covariance[1, 2] != 0}{The first row of $(\Sigma - \lambda_1 I) v = 0$ fixes the ratio of the two entries of $v$.}{The features are uncorrelated, so the axis with the larger variance is the eigenvector.}
    symbol: v
    value: >
      vec(covariance[1, 2], eigenvalues[1] - covariance[1, 1]) if covariance[1, 2] != 0
      else vec(1, 0) if covariance[1, 1] > covariance[2, 2] else vec(0, 1)
    also: >
      vec(eigenvalues[1] - covariance[2, 2], covariance[1, 2]) if covariance[1, 2] != 0
      else identity(2)[argmax(diagonal(covariance))]
    mistakes:
      wrong-eigenvector:
        value: vec(covariance[1, 2], eigenvalues[2] - covariance[1, 1])
        when: covariance[1, 2] != 0
      eigenvector-sign-slip:
        value: vec(covariance[1, 2], covariance[1, 1] - eigenvalues[1])
        when: covariance[1, 2] != 0
      swapped-entries:
        value: vec(eigenvalues[1] - covariance[1, 1], covariance[1, 2])
        when: covariance[1, 2] != 0
  u1:
    title: First component
    ask: Find the first principal component $u_1$.
    hints: It is the eigenvector of the larger eigenvalue, scaled to length 1.
    kind: direction
    say: Any multiple of $v$ will do, so take $\val{primitive(direction)}$ and divide by its length. The opposite sign is just as right.
    value: unit(primitive(direction))
    valid: norm(u1) > 0
    confirm: $\Sigma u_1 = \val{covariance * u1}$, which is $\lambda_1 u_1$.
    points: 2
    mistakes:
      unnormalized-eigenvector: {value: primitive(direction), credit: 0.5}

  scores:
    title: Scores
    ask: Find the score of each \val{unit} on $u_1$, in the order of the table.
    hints: A score is how far a centred observation lies along the component.
    kind: list
    say: Project each centred observation onto $u_1$.
    symbol: z
    value: centred * u1
    confirm: The scores total $\val{sum(scores)}$, and their variance is $\val{dot(scores, scores) / divisor}$, which is $\lambda_1$.
    points: 2
    room: 4
    mistakes:
      score-uncentered: points * u1
  score1:
    title: First score
    ask: Find the score of \val{unit} 1 on $u_1$.
    extra: true
    hints: A score is how far a centred observation lies along the component.
    say: Project the first centred observation onto $u_1$.
    symbol: z_1
    formula: (x_1 - \bar{x})^\top u_1
    value: dot(centred[1], u1)
    mistakes:
      score-uncentered: dot(points[1], u1)

  pve1:
    title: Variance explained
    ask: What proportion of the variance does $u_1$ explain?
    hints: Compare the variance along the first component with the total variance.
    say: An eigenvalue is the variance along its component, so take the first one's share of the total.
    symbol: \mathrm{PVE}_1
    value: eigenvalues[1] / (eigenvalues[1] + eigenvalues[2])
    also: eigenvalues[1] / total
    valid: 0 < pve1 <= 1
    room: 2
    mistakes:
      pve-is-eigenvalue: eigenvalues[1]
      pve-wrong-denominator: eigenvalues[1] / eigenvalues[2]
      pve-of-other-component: eigenvalues[2] / (eigenvalues[1] + eigenvalues[2])
      percent-not-proportion: {value: 100 * pve1, credit: 0.5}

figures:
  cloud:
    alt: The \val{len(points)} observations, the first component through their mean, and the perpendicular from each observation to it.
    x_label: \val{first}
    y_label: \val{second}
    equal_axes: true
    layers:
      - {mark: points, at: points, label: data}
      - {mark: path, at: '[mean + min(scores) * u1, mean + max(scores) * u1]', label: first component}
      - mark: segments
        stroke: dotted
        at: '[end for x, z in zip(points, scores) for end in [x, mean + z * u1]]'
        label: projections

check: pca_from_points
takeaway: The first component is the direction of greatest variance, and its eigenvalue is that variance.
