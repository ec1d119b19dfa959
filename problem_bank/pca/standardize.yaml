title: A change of units, and standardizing
level: computation
tags: [covariance, eigenvalues, pve, standardizing]
nice: true

given:
  story:
    one_of:
      quizzes: {setting: The marks on two quizzes have, change: The teacher then changes the marking scale, feature: quiz}
      probes: {setting: The readings of two probes have, change: A technician then changes the gain, feature: probe}
      ratings: {setting: The answers to two survey questions have, change: An analyst then recodes the answers, feature: question}
      prices: {setting: The prices of two goods have, change: A wholesaler then changes the pack size, feature: good}
  recipe: {value: unit_change(), hidden: true}
  covariance: {value: 'recipe[1:2]', symbol: S}
  factors: {value: 'recipe[3]', symbol: f}

assume:
  len(covariance) == 2 and is_covariance(covariance): The covariance matrix must be 2×2 and symmetric, with no negative eigenvalue.
  covariance[1, 2] != 0: The features are uncorrelated, so after standardizing no direction is the first component.
  len(factors) == 2 and min(factors) > 0: Give two positive factors, such as [1, 5].

text: |
  \val{setting} the covariance matrix
  $$S = \val{covariance}.$$
  \if{factors == [1, 1]}{The units stay as they are.}{\val{change}, which multiplies \each{j in where([f != 1 for f in factors])}{the values for \val{feature} \val{j} by $\val{factors[j]}$}{ and }.}
  Call the resulting covariance matrix $\Sigma$. To standardize is to divide each centred feature by its standard deviation.

steps:
  scaled_covariance:
    title: Covariance S rescaled by factors f
    ask: Find $\Sigma$.
    hints: A variance involves its feature twice, and a covariance involves each feature once.
    say: With the factors $f = \val{factors}$, each entry takes the factors of both its row and its column.
    symbol: \Sigma
    formula: (f_i f_j S_{ij})
    value: '[[factors[i] * factors[j] * covariance[i, j] for j in range(2)] for i in range(2)]'
    valid: is_covariance(scaled_covariance)
    points: 2
    room: 3
    mistakes:
      variance-linear-in-scale: '[[(factors[i] if i == j else product(factors)) * covariance[i, j] for j in range(2)] for i in range(2)]'
      covariance-not-rescaled:
        value: '[[(factors[i]^2 if i == j else 1) * covariance[i, j] for j in range(2)] for i in range(2)]'
        title: Covariance not rescaled
        why: The covariance was left as it was. It takes the factor of each of its two features once.
        tempts: The correlation does stay the same.

  total: {like: pca/two-by-two, rename: {covariance: scaled_covariance}}
  determinant: {like: pca/two-by-two, rename: {covariance: scaled_covariance}}
  gap: {like: pca/two-by-two}
  eigenvalues: {like: pca/two-by-two, rename: {covariance: scaled_covariance}}
  direction: {like: pca/two-by-two, rename: {covariance: scaled_covariance}}
  u1:
    like: pca/two-by-two
    rename: {covariance: scaled_covariance}
    ask: Find the first principal component $u_1$ of $\Sigma$.
  angle:
    like: pca/variance-along
    rename: {weights: u1}
    ask: Find the angle from the first feature's axis to the line along $u_1$, turning towards the second, from $0^\circ$ up to $180^\circ$.
    hints:
      - The slope of the line is the tangent of its angle.
      - $\tan \theta$ is the second entry of $u_1$ over the first. If the inverse tangent is negative, add $180^\circ$.
      - Here $u_1 = \val{u1}$.
  pve1: {like: pca/two-by-two}

  correlation:
    title: Correlation
    ask: Find the correlation $r$ of the two features.
    hints: Compare the covariance with the two standard deviations. Either set of units will do.
    say: Divide the covariance by both standard deviations. The factors would cancel, so the old units will do.
    symbol: r
    value: covariance[1, 2] / (sqrt(covariance[1, 1]) * sqrt(covariance[2, 2]))
    also: scaled_covariance[1, 2] / sqrt(product(diagonal(scaled_covariance)))
    valid: -1 <= correlation <= 1
    confirm: In the new units, $\working{scaled_covariance[1, 2] / (sqrt(scaled_covariance[1, 1]) * sqrt(scaled_covariance[2, 2])) == correlation}$ too.
    room: 2
    mistakes:
      correlation-by-variances: covariance[1, 2] / (covariance[1, 1] * covariance[2, 2])
      old-and-new-units-mixed:
        value: scaled_covariance[1, 2] / (sqrt(covariance[1, 1]) * sqrt(covariance[2, 2]))
        title: Old and new units mixed
        why: The covariance is in the new units, and the standard deviations in the old. Take all three from one matrix.
        tempts: The old standard deviations are the easier roots.
  std_eigenvalues:
    title: Eigenvalues after standardizing
    ask: Now standardize both features, and find the eigenvalues of their covariance matrix, the larger first.
    hints: Standardized features have variance 1, and their covariance is the correlation.
    kind: list
    say: The matrix is now $\val{[[1, correlation], [correlation, 1]]}$. It multiplies $(1, 1)$ by $1 + r$, and $(1, -1)$ by $1 - r$.
    symbol: (\lambda_1', \lambda_2')
    formula: 1 \pm |r|
    value: vec(1 + abs(correlation), 1 - abs(correlation))
    valid: min(std_eigenvalues) >= 0
    confirm: They total 2, one for each standardized feature.
    points: 2
    room: 3
    mistakes:
      skip-standardizing: eigenvalues
      diagonal-as-eigenvalues: vec(1, 1)
      unsorted-eigenvalues: vec(1 - abs(correlation), 1 + abs(correlation))
  std_u1:
    title: First component after standardizing
    ask: Find the first principal component of the standardized data.
    hints:
      - The two variances are now equal, so only the sign of the correlation matters.
      - The eigenvalue $1 + r$ belongs to $(1, 1)$, and $1 - r$ to $(1, -1)$. Take the larger, at length 1.
    kind: direction
    say: The correlation is \if{correlation > 0}{positive}{negative}, so the larger eigenvalue belongs to $\val{vec(1, sign(correlation))}$. Divide by its length.
    symbol: u_1'
    formula: none
    value: unit(vec(1, sign(correlation)))
    valid: norm(std_u1) > 0
    room: 2
    mistakes:
      skip-standardizing: u1
      wrong-eigenvector: unit(vec(1, -sign(correlation)))
      unnormalized-eigenvector: {value: 'vec(1, sign(correlation))', credit: 0.5}

check: pca_in_new_units
takeaway: Raw PCA leans towards whichever feature has the larger numbers. Standardized PCA sees only the correlation, which no change of units can move.
