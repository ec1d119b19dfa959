title: PCA from the singular values of the data
level: computation
tags: [covariance, eigenvalues, svd]
alternative_to: pca/svd-route
nice: true

given:
  story: {like: pca/svd-route}
  records: {value: 'pick(8, 12, 16, 18, 20, 24, 25, 28, 32, 36, 45, 50, 100) + ddof', symbol: n}
  # The least singular value that gives a whole eigenvalue.
  rung:
    hidden: true
    value: min([s for s in range(20) if s^2 % (records - ddof) == 0 or s == 20])
  singular_values:
    value: rung * sort(sample(range(7), 2), descending=true)
    symbol: \sigma
  right_vectors: {value: three_four_five_rotation(), symbol: V}

assume:
  is_integer(records) and records >= 3: There must be three or more records.
  len(singular_values) == 2 and singular_values[1] > singular_values[2] >= 0: Give two different singular values, the larger first and neither negative.
  transpose(right_vectors) * right_vectors == identity(2): The right vectors must be the orthonormal columns of a 2×2 matrix.
require:
  - records - ddof not in singular_values    # or an eigenvalue would equal its singular value

text: |
  The centred \val{measures} of $n = \val{records}$ \val{things} are the rows of $X$.
  Software reports the singular value decomposition $X = USV^\top$, with
  $$S = \val{diag(singular_values)}, \qquad V = \val{right_vectors}.$$
  Divide by $\if{ddof == 0}{n}{n - 1}$ in the covariance matrix $\Sigma$.

steps:
  divisor: {like: pca/svd-route}
  eigenvalues:
    like: pca/two-by-two
    title: Eigenvalues from singular values
    hints: Put the decomposition into the formula for the covariance matrix, and see what cancels.
    say: Since $U^\top U = I$, we have $X^\top X = V S^2 V^\top$. So square each singular value, and divide.
    formula: \frac{\sigma_m^2}{\if{ddof == 0}{n}{n - 1}}
    value: '[s^2 / divisor for s in singular_values]'
    confirm: Going back, $\working{sqrt(divisor * eigenvalues[1]) == singular_values[1]}$.
    room: 3
    mistakes:
      singular-value-as-eigenvalue: singular_values
      no-divisor: '[s^2 for s in singular_values]'
      square-forgotten:
        value: '[s / divisor for s in singular_values]'
        title: Singular values not squared
        why: The singular values were divided but not squared. $X^\top X$ holds $S$ twice.
        tempts: The division is the visible difference between $X^\top X$ and $\Sigma$.
  u1:
    like: pca/two-by-two
    hints: One of the two outer factors holds the eigenvectors of the covariance matrix.
    say: The eigenvectors of $V S^2 V^\top$ are the columns of $V$, so take the first. The opposite sign is just as right.
    formula: none
    working: none
    value: oriented(right_vectors[:, 1])
    confirm: $V^\top u_1 = \val{transpose(right_vectors) * u1}$, so it has no part along the second component.
    points: 1
    room: 1
    mistakes:
      transposed-matrix:
        value: oriented(right_vectors[1])
        why: This is the first row of $V$. The components are its columns, which are the rows of $V^\top$.
      wrong-eigenvector: oriented(right_vectors[:, 2])
  rank_one:
    like: pca/svd-route
    ask: Find the matrix of rank one that is left of $\Sigma$ when its smaller eigenvalue is set to zero.
    hints: Only the first component is left, as a column times a row, scaled by its eigenvalue.
  covariance:
    like: pca/two-by-two
    hints: Rebuild it from its eigenvectors and eigenvalues.
    say: Put the eigenvalues on the diagonal of $\Lambda$, between $V$ and its transpose.
    formula: V \Lambda V^\top
    value: right_vectors * diag(eigenvalues) * transpose(right_vectors)
    also: rank_one + eigenvalues[2] * outer(right_vectors[:, 2], right_vectors[:, 2])
    confirm: Its trace is $\working{trace(covariance) == sum(eigenvalues)}$, the total of the eigenvalues.
    mistakes:
      transposed-matrix:
        value: transpose(right_vectors) * diag(eigenvalues) * right_vectors
        why: This is $V^\top \Lambda V$, which turns the other way. The eigenvectors stand as columns on the left.
      unsorted-eigenvalues: right_vectors * diag(reverse(eigenvalues)) * transpose(right_vectors)
      singular-value-as-eigenvalue: right_vectors * diag(singular_values) * transpose(right_vectors)
  same_factors:
    like: pca/svd-route
    ask: 'True or false: in the decomposition of $X$, $U = V$.'
    hints:
      - Compare the sizes of the two matrices.
      - $U$ has as many rows as $X$ has rows, and $V$ as many as $X$ has columns.
      - $X$ is $\val{records} \times 2$.
    say: $U$ has \val{records} rows, one for each record, and $V$ has 2, one for each feature.
    value: records == len(right_vectors)
    mistakes:
      factors-always-equal:
        value: true
        title: Outer factors thought to be equal always
        why: They are equal for $\Sigma$, which is square and symmetric. $X$ is neither.
        tempts: Both decompositions are written with the same letters.
        wrong: In $X = USV^\top$, the factors $U$ and $V$ are equal.
        right: $U$ has a row for each record, and $V$ a row for each feature.

check: pca_from_svd
takeaway: Decomposing the centred data gives PCA without forming $\Sigma$. The components are the columns of $V$, and $\lambda = \sigma^2 / \if{ddof == 0}{n}{(n - 1)}$.
