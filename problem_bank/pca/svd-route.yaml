title: Singular value decomposition of a covariance matrix
level: computation
tags: [covariance, eigenvalues, svd]
nice: true

given:
  story:
    one_of:
      birds: {things: birds, measures: wing and tail lengths}
      pupils: {things: pupils, measures: reading and writing marks}
      days: {things: days, measures: morning and evening temperatures}
      leaves: {things: leaves, measures: lengths and widths}
  turn: {value: three_four_five_rotation(), hidden: true}
  least: {value: 'integer(1, 15)', hidden: true}
  covariance:
    value: turn * diag([least + 5 * integer(1, 6), least]) * transpose(turn)
    symbol: \Sigma
  records: {value: 'pick(16, 25, 36, 64, 100, 400) + ddof', symbol: n}

assume:
  len(covariance) == 2 and covariance == transpose(covariance) and covariance[1, 1] > 0 and det(covariance) > 0: The covariance matrix must be 2×2 and symmetric, with both eigenvalues above zero.
  is_integer(records) and records >= 3: There must be three or more records.
  gap != 0: The two eigenvalues are equal, so no direction is the first component.
distinct_by: covariance

text: |
  The centred \val{measures} of $n = \val{records}$ \val{things} are the rows of $X$. Their covariance matrix is
  $$\Sigma = \frac{1}{\if{ddof == 0}{n}{n - 1}} X^\top X = \val{covariance}.$$
  Its singular value decomposition is $\Sigma = USV^\top$, where $U$ and $V$ have orthonormal columns,
  and the diagonal matrix $S$ holds the singular values, largest first.

steps:
  total: {like: pca/two-by-two, say: 'For a covariance matrix the singular values are the eigenvalues, and these add up to the trace.'}
  determinant: {like: pca/two-by-two}
  gap: {like: pca/two-by-two}
  eigenvalues:
    like: pca/two-by-two
    ask: Find the singular values of $\Sigma$, largest first.
    hints: For a symmetric matrix with no negative eigenvalue, they are the eigenvalues. Find those from the trace and the determinant.
  direction: {like: pca/two-by-two}
  u1:
    like: pca/two-by-two
    ask: Find $u_1$, the first column of $U$.
  rank_one:
    title: Best approximation of rank one
    ask: Find the matrix of rank one that is left when the smaller singular value of $\Sigma$ is set to zero.
    hints: Only the first term of the decomposition is left, a column times a row, scaled by its singular value.
    say: Only the first component is left, weighted by its eigenvalue.
    symbol: \Sigma_1
    value: eigenvalues[1] * outer(u1, u1)
    valid: rank_one == transpose(rank_one)
    confirm: Its trace is $\working{trace(rank_one) == eigenvalues[1]}$, which is $\lambda_1$.
    points: 2
    mistakes:
      eigenvalue-left-out:
        value: outer(u1, u1)
        title: Eigenvalue left out
        why: The product $u_1 u_1^\top$ only projects onto the component. Multiply it by $\lambda_1$.
        tempts: It already has rank one and the right direction.
      transposed-matrix:
        value: eigenvalues[1] * outer([u1[1], -u1[2]], [u1[1], -u1[2]])
        why: The first row of the rotation was used. The components are its columns.
      wrong-eigenvector:
        value: eigenvalues[1] * outer([u1[2], -u1[1]], [u1[2], -u1[1]])
  same_factors:
    title: The two outer factors
    ask: 'True or false: in this decomposition, $U = V$.'
    hints:
      - Compare the singular value decomposition with the one into eigenvectors.
      - A symmetric matrix is $Q \Lambda Q^\top$, with orthonormal eigenvectors in $Q$. Singular values may not be negative.
      - Here the diagonal of $\Lambda$ is $\val{eigenvalues}$.
    say: $\Sigma$ is symmetric and both eigenvalues are positive, so its eigenvectors serve as the columns of both.
    value: covariance == transpose(covariance) and det(covariance) > 0
    mistakes:
      factors-always-differ:
        value: false
        title: Outer factors thought to differ always
        why: They differ for a general matrix. For a symmetric one with positive eigenvalues, both hold the eigenvectors.
        tempts: The decomposition is written with two different letters.
        wrong: In $\Sigma = USV^\top$, the factors $U$ and $V$ must differ.
        right: $\Sigma$ is symmetric with positive eigenvalues, so $U = V$.
  divisor:
    show: false
    value: records - ddof
    mistakes:
      divisor-n-minus-1: {value: records - 1, when: ddof == 0}
      divisor-n: {value: records, when: ddof == 1}
  data_singular_values:
    title: Singular values of the data
    ask: Find the singular values of $X$ itself, largest first.
    hints: Their squares are the eigenvalues of the matrix of sums of products, before any dividing.
    kind: list
    say: Their squares are the eigenvalues of $X^\top X = \val{divisor} \Sigma$.
    symbol: (\sigma_1, \sigma_2)
    formula: \sqrt{\if{ddof == 0}{n}{(n - 1)} \lambda_m}
    value: '[sqrt(divisor * value) for value in eigenvalues]'
    valid: data_singular_values[1] >= data_singular_values[2] >= 0
    confirm: Their squares total $\val{sum(data_singular_values^2)}$, the trace of $X^\top X$.
    points: 2
    room: 3
    mistakes:
      singular-value-as-eigenvalue:
        value: eigenvalues
        why: These are the singular values of $\Sigma$. For those of $X$, undo the division and take square roots.
      no-divisor:
        value: '[sqrt(value) for value in eigenvalues]'
        why: These are standard deviations. $X^\top X$ holds sums, so multiply by the divisor before taking roots.
      root-forgotten:
        value: '[divisor * value for value in eigenvalues]'
        title: Square root left out
        why: These are the eigenvalues of $X^\top X$. The singular values of $X$ are their square roots.
        tempts: For $\Sigma$ itself, no root was needed.

check: svd_of_covariance
takeaway: The singular values of $\Sigma$ are its eigenvalues. Those of the data are $\sqrt{\if{ddof == 0}{n}{(n - 1)} \lambda}$, so always ask which matrix was decomposed.
