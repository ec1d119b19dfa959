title: Is it an eigenvector?
level: computation
tags: [eigenvalues]
nice: true

given:
  story:
    one_of:
      classmate: {setting: A classmate has run PCA by hand on two features with, claim: They say that}
      report: {setting: An old report analyses two measurements with, claim: It states that}
      script: {setting: You are testing a new PCA script on data with, claim: The script reports that}
      notes: {setting: Your lecture notes work through an example with, claim: A smudged line seems to say that}
  covariance: {value: nice_covariance(20), symbol: \Sigma}
  major: {value: major_direction(covariance), hidden: true}
  axis: {value: 'pick(major, vec(major[2], -major[1]))', hidden: true}
  vector:
    value: pick(1, 1, 2) * oriented(pick(axis, axis, reverse(axis), vec(axis[1], -axis[2])))
    symbol: v

assume:
  len(covariance) == 2 and is_covariance(covariance): The covariance matrix must be 2×2 and symmetric, with no negative eigenvalue.
  len(vector) == 2 and vector != [0, 0]: The vector must have two entries, not both zero.
require:
  - covariance[1, 1] != covariance[2, 2]    # or a swapped or mirrored eigenvector is one too
  - 0 not in product and product != vector

text: |
  \val{setting} the covariance matrix
  $$\Sigma = \val{covariance}.$$
  \val{claim} $v = \val{vector}$ is an eigenvector of $\Sigma$.

steps:
  product:
    title: Product
    ask: Find $\Sigma v$.
    hints:
      - Each entry is one row of the matrix times the vector.
      - $\Sigma v = (\Sigma_{11} v_1 + \Sigma_{12} v_2, \; \Sigma_{21} v_1 + \Sigma_{22} v_2)$.
    say: To test the claim there is no need to solve anything. Multiply each row by $v$.
    symbol: \Sigma v
    formula: none
    value: '[dot(row, vector) for row in covariance]'
    points: 2
    room: 2
    mistakes:
      diagonal-only-product:
        value: '[v * x for v, x in zip(diagonal(covariance), vector)]'
        title: Only the diagonal used
        why: Each entry was multiplied by its own variance alone. The whole row counts, covariance included.
        tempts: It is right for a diagonal matrix.
      rows-scaled-and-added:
        value: '[sum(row) * x for row, x in zip(covariance, vector)]'
        title: A whole row times one entry
        why: Each row was multiplied by a single entry of $v$. Pair the row's first entry with $v_1$, and its second with $v_2$.
        tempts: On the page each row stands level with one entry of the vector.
      swapped-entries:
        value: '[dot(row, reverse(vector)) for row in covariance]'
        why: The entries of $v$ have changed places. The first column goes with $v_1$.
        tempts: The matrix is symmetric, so the order seems not to matter.
  is_eigenvector:
    title: The claim holds
    ask: 'True or false: $v$ is an eigenvector of $\Sigma$.'
    hints:
      - An eigenvector keeps its direction when the matrix acts on it.
      - You need $\Sigma v = \lambda v$, with one $\lambda$ for both entries.
      - Is $\val{product}$ a multiple of $\val{vector}$?
    say: |
      \if{is_eigenvector}{$\val{product}$ is a multiple of $\val{vector}$, so $\Sigma$ leaves $v$ on its own line.}{No one number takes $\val{vector}$ to $\val{product}$, so $\Sigma$ turns $v$ off its line.}
    value: product[1] * vector[2] == product[2] * vector[1]
    mistakes:
      one-entry-checked:
        value: true
        title: Only one entry checked
        why: One entry alone always gives some ratio. An eigenvector needs the same ratio in both.
        tempts: The first ratio looks like the eigenvalue, so the work seems done.
        wrong: $\Sigma$ takes $(1, 2)$ to $(5, 7)$, so it is an eigenvector with eigenvalue 5.
        right: That would need $(5, 10)$, so it is no eigenvector.
      eigenvector-must-be-unit:
        value: false
        when: norm(vector) != 1
        title: Eigenvector rejected for its length
        why: Any nonzero multiple of an eigenvector is one too. All that matters is that $\Sigma v$ is a multiple of $v$.
        tempts: Principal components are always given at length 1.
        wrong: $\Sigma v = 5v$, but $v = (1, 2)$ is too long to be an eigenvector.
        right: $\Sigma v = 5v$, so $v$ is an eigenvector, whatever its length.

  # These two are asked whatever the verdict, since their mere presence would give it away.
  eigenvalue:
    title: Variance along the vector
    ask: Find the variance along the direction of $v$. If $v$ is an eigenvector, this is its eigenvalue.
    hints: Take the dot product of the vector with its product, and allow for the vector's length.
    say: |
      Divide $v^\top \Sigma v$ by the squared length of $v$.\if{is_eigenvector}{ Since $\Sigma v = \lambda v$, what remains is $\lambda$.}
    symbol: \sigma_v^2
    formula: \frac{v^\top \Sigma v}{v^\top v}
    value: dot(vector, product) / sum([x^2 for x in vector])
    also: product[1] / vector[1] if is_eigenvector and vector[1] != 0 else dot(vector, product) / dot(vector, vector)
    valid: eigenvalue >= 0
    confirm: |
      \if{is_eigenvector}{$\working{eigenvalue * vector == product}$, which is $\Sigma v$.}{$\working{eigenvalue * vector}$ is not $\Sigma v$, so this variance is no eigenvalue.}
    points: 2
    room: 2
    mistakes:
      non-unit-weights: dot(vector, product)
      length-not-squared: dot(vector, product) / norm(vector)
  other_eigenvalue:
    title: Variance at right angles
    ask: Find the variance at right angles to $v$. If $v$ is an eigenvector, this is the other eigenvalue.
    hints: Two perpendicular directions share the total variance between them.
    say: The variances along any two perpendicular directions add up to the trace.
    symbol: \sigma_\perp^2
    value: trace(covariance) - eigenvalue
    also: det(covariance) / eigenvalue if is_eigenvector and eigenvalue != 0 else trace(covariance) - eigenvalue
    valid: other_eigenvalue >= 0
    confirm: |
      The two multiply to $\val{eigenvalue * other_eigenvalue}$, \if{is_eigenvector}{the determinant, as eigenvalues must}{but eigenvalues would give the determinant, $\val{det(covariance)}$}.
    points: 2
    room: 2
    mistakes:
      determinant-for-trace:
        value: det(covariance) - eigenvalue
        title: Determinant in place of the trace
        why: The variances add up to the trace. The determinant is what the eigenvalues multiply to.
        tempts: The two rules are learnt together.
      diagonal-as-eigenvalues: covariance[2, 2]

check: eigenvector_by_decomposition
takeaway: |
  \if{is_eigenvector}{One multiplication confirms an eigenvector and gives its eigenvalue. The trace then gives the other.}{One multiplication exposes a false eigenvector, since $\Sigma v$ must be the same multiple of $v$ in every entry.}
