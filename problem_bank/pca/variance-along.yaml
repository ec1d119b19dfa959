title: Variance along a direction
level: computation
tags: [covariance, eigenvalues]
nice: true

given:
  story:
    one_of:
      judges: {setting: A contest combines the marks of its judges into one result. The marks have}
      prices: {setting: An economist combines several price changes into one index. The changes have}
      aerials: {setting: A receiver combines the voltages at its aerials into one signal. The voltages have}
      lakes: {setting: An ecologist combines nutrient levels into one rating for each lake. The levels have}
  size: {value: 'pick(2, 2, 3)', once: true, hidden: true}
  covariance:
    value: nice_covariance(15) if size == 2 else block_covariance(9)
    symbol: \Sigma
  weights:
    value: oriented(integer_vector(len(covariance), -4, 4, nonzero=true))
    symbol: a

assume:
  len(covariance) >= 2 and is_covariance(covariance): The covariance matrix must be at least 2×2 and symmetric, with no negative eigenvalue.
  len(weights) == len(covariance) and any([a != 0 for a in weights]): Give one weight for each feature, not all of them zero.
require:
  - covariance * weights != variance * weights    # not an eigenvector

text: |
  \val{setting} the covariance matrix
  $$\Sigma = \val{covariance}.$$
  The combination is $a^\top x$, with the weights $a = \val{weights}$.

steps:
  own_terms:
    title: Variance terms
    say: Each feature brings its variance, times the square of its weight.
    symbol: V
    formula: \sum_i a_i^2 \Sigma_{ii}
    value: sum([a^2 * v for a, v in zip(weights, diagonal(covariance))])
    mistakes:
      variance-linear-in-scale: sum([a * v for a, v in zip(weights, diagonal(covariance))])
      swapped-entries:
        value: sum([a^2 * v for a, v in zip(reverse(weights), diagonal(covariance))])
        when: len(weights) == 2
        why: The two weights have changed places. The first weight goes with the first feature's variance.
        tempts: The covariance term is the same either way.
  correlated:
    show: false
    value: '[[i, j] for i in range(len(weights)) for j in range(i + 1, len(weights)) if covariance[i, j] != 0]'
  cross_terms:
    title: Covariance terms
    say: Each correlated pair brings its covariance twice, once from each side of the diagonal.
    symbol: C
    formula: \sum_{i < j} 2 a_i a_j \Sigma_{ij}
    value: sum([2 * weights[i] * weights[j] * covariance[i, j] for i, j in correlated])
    mistakes:
      cross-term-once: sum([weights[i] * weights[j] * covariance[i, j] for i, j in correlated])
  raw_variance:
    title: Variance of the combination
    ask: Find the variance of $a^\top x$.
    hints: The variance of a weighted sum has a term for each feature, and one for each correlated pair.
    say: Together they are the variance of the combination.
    symbol: a^\top \Sigma a
    value: own_terms + cross_terms
    valid: raw_variance >= 0
    confirm: $\Sigma a = \val{covariance * weights}$, and its dot product with $a$ is $\val{dot(weights, covariance * weights)}$.
    points: 2
    room: 4
    mistakes:
      covariance-ignored:
        value: own_terms
        title: Covariance left out
        why: Only the variances were added. That is right for uncorrelated features alone; each covariance brings a term of its own.
        tempts: Variances do simply add for independent variables.

  variance:
    title: Variance along the direction
    ask: Find the variance along the direction of $a$, that is, with the weights scaled to length 1.
    hints: Dividing the weights by their length divides the variance by the square of that length.
    say: Scaling the weights to length 1 divides the variance by their squared length.
    symbol: \sigma_a^2
    formula: \frac{a^\top \Sigma a}{\lVert a \rVert^2}
    value: raw_variance / sum([a^2 for a in weights])
    valid: variance >= 0
    points: 2
    room: 2
    mistakes:
      non-unit-weights: raw_variance
      length-not-squared: raw_variance / norm(weights)

  angle:
    title: Angle of the direction
    ask: Find the angle from the first feature's axis to the line along $a$, turning towards the second, from $0^\circ$ up to $180^\circ$.
    when: len(weights) == 2
    hints:
      - The slope of the line is the tangent of its angle.
      - $\tan \theta = a_2 / a_1$. If the inverse tangent is negative, add $180^\circ$.
      - Here $a_1 = \val{weights[1]}$ and $a_2 = \val{weights[2]}$.
    kind: angle
    period: 180
    nice: false
    say: |
      \if{weights[1] == 0}{The line is the second axis itself.}{The slope of the line is $\tan \theta = \val{weights[2] / weights[1]}$.\if{weights[2] / weights[1] < 0}{ Its inverse tangent is negative, so add $180^\circ$.}}
    symbol: \theta
    working: none
    value: axis_angle(weights)
    room: 2
    mistakes:
      angle-from-second-axis: axis_angle(reverse(weights))
      angle-in-radians: radians(axis_angle(weights))
      slope-sign-lost:
        value: axis_angle(vec(weights[1], -weights[2]))
        when: weights[1] * weights[2] < 0
        title: Sign of the slope lost
        why: The two entries have opposite signs, so the line falls and its angle is more than $90^\circ$.
        tempts: A sketch of the triangle shows only the sizes of the two entries.

  # By hand, the largest eigenvalue needs two features, or three of which one is uncorrelated.
  has_block: {show: false, value: len(covariance) <= 3 and len(correlated) <= 1}
  lone: {like: pca/block-three-by-three, when: has_block and len(covariance) == 3}
  block:
    show: false
    when: has_block
    value: >
      covariance if len(covariance) == 2
      else [[covariance[i, j] for j in range(3) if j != lone] for i in range(3) if i != lone]
  total:
    like: pca/two-by-two
    rename: {covariance: block}
    when: has_block
    say: |
      The best direction is the first component, and its variance the largest eigenvalue.
      \if{len(covariance) == 2}{The eigenvalues add up to the trace.}{Feature \val{lone} is uncorrelated, so its variance is one eigenvalue. The other two add up to the trace of the block $\val{block}$.}
    symbol: \operatorname{tr}
    formula: none
  determinant:
    like: pca/two-by-two
    rename: {covariance: block}
    when: has_block
    symbol: \det
    formula: none
  best:
    title: Largest possible variance
    ask: What is the largest variance that any weights of length 1 could give?
    when: has_block
    hints:
      - No direction has more variance than the first principal component.
      - Its variance is the largest eigenvalue. Those of a 2×2 block solve $\lambda^2 - \operatorname{tr} \cdot \lambda + \det = 0$.
    say: Take the larger root of $\lambda^2 - \val{total}\lambda + \val{determinant} = 0$\if{len(covariance) == 3}{, or the variance of feature \val{lone} if that is larger still}.
    symbol: \lambda_1
    formula: none
    value: >
      (total + sqrt(total^2 - 4 * determinant)) / 2 if len(covariance) == 2
      else max((total + sqrt(total^2 - 4 * determinant)) / 2, covariance[lone, lone])
    valid: best > 0
    confirm: The variance along $a$, $\val{variance}$, does not exceed it.
    points: 2
    room: 5
    mistakes:
      largest-diagonal-wins: max(diagonal(covariance))
      total-for-largest:
        value: trace(covariance)
        title: Total variance for the largest
        why: This is the trace, which all the components share. One direction holds at most the largest eigenvalue.
        tempts: The best direction sounds as if it should capture everything.
      smaller-root:
        value: (total - sqrt(total^2 - 4 * determinant)) / 2
        title: Smaller root taken
        why: This is the smaller root of the quadratic. The largest variance is the largest eigenvalue.
        tempts: Both roots are eigenvalues, and the formula offers them together.

check: variance_of_weighted_sum
takeaway: Longer weights inflate $a^\top \Sigma a$ without limit. Only at length 1 does it compare directions, and then $\lambda_1$ is its ceiling.
