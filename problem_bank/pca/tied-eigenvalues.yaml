title: Components without a polynomial
level: exam
tags: [eigenvalues, pve]
nice: true

given:
  story:
    one_of:
      rig: {setting: The vibration sensors on a test rig give readings with}
      panel: {setting: The tasters on a panel give ratings with}
      shares: {setting: The shares in a small portfolio give daily returns with}
      coils: {setting: The coils of a magnetometer give voltages with}
  # The matrix is m·I + t·wwᵀ. A negative t moves the tie to the top, which changes the parts.
  ties_on_top: {value: 'integer(1, 4) == 1', once: true, hidden: true}
  shared:
    hidden: true
    value: '[pick(1, -1) * w for w in shuffle(pick([1, 1, 1], [1, 1, 2], [1, 2, 2]))]'
  strength: {value: 'integer(1, 6 if dot(shared, shared) == 3 else 3)', hidden: true}
  covariance:
    value: >
      integer(1, 9) * identity(3) + strength *
      (dot(shared, shared) * identity(3) - outer(shared, shared) if ties_on_top else outer(shared, shared))
    symbol: \Sigma

assume:
  len(covariance) >= 3 and is_covariance(covariance): The covariance matrix must be at least 3×3 and symmetric, with no negative eigenvalue.
  rank(rest) == 1: All of the eigenvalues but one must be equal, as in [[2, 1, 1], [1, 2, 1], [1, 1, 2]].

text: |
  \val{setting} the covariance matrix
  $$\Sigma = \val{covariance}.$$
  You need not solve a polynomial: for one number $m$, the rows of $\Sigma - mI$ are all multiples of a single vector.

steps:
  size: {show: false, value: len(covariance)}
  corner:
    show: false
    # Three different positions, of which the last two have a covariance if any pair does.
    value: >
      join([[i, j, k] for i in range(size) for j in range(size) for k in range(j + 1, size)
      if i != j and i != k and covariance[j, k] != 0], [[1, 2, 3]])[1]
  i: {show: false, value: 'corner[1]'}
  j: {show: false, value: 'corner[2]'}
  k: {show: false, value: 'corner[3]'}
  tied:
    title: The number m
    say: |
      \if{covariance[j, k] == 0}{The matrix is diagonal, so $m$ is the variance that is repeated.}{Rows \val{i} and \val{j} of $\Sigma - mI$ must be in proportion. Comparing them in columns \val{i} and \val{k} fixes $m$.}
    symbol: m
    formula: \if{covariance[j, k] != 0}{\Sigma_{\val{i},\val{i}} - \frac{\Sigma_{\val{j},\val{i}} \Sigma_{\val{i},\val{k}}}{\Sigma_{\val{j},\val{k}}}}
    value: >
      median(diagonal(covariance)) if covariance[j, k] == 0
      else covariance[i, i] - covariance[j, i] * covariance[i, k] / covariance[j, k]
  rest:
    title: What is left
    say: What is left has rank 1, so it sends \if{size == 3}{a whole plane}{all but one dimension} to zero, and $m$ is an eigenvalue \if{size == 3}{twice}{\val{size - 1} times} over.
    symbol: \Sigma - mI
    formula: none
    working: none
    value: covariance - tied * identity(size)
  single:
    title: The eigenvalue besides the repeated m
    say: The one other eigenvalue of $\Sigma - mI$ is its trace. Add $m$ back.
    symbol: \lambda_*
    formula: \operatorname{tr} (\Sigma - mI) + m
    value: trace(rest) + tied
    mistakes:
      tie-counted-once:
        value: trace(covariance) - tied
        title: Repeated eigenvalue counted once
        why: The repeated eigenvalue was taken from the trace of $\Sigma$ only once. It counts once for each of its directions.
        tempts: There are only two different values.
      shift-not-added-back:
        value: trace(rest)
        title: Shift not added back
        why: This is the eigenvalue of $\Sigma - mI$. Add $m$ to get the eigenvalue of $\Sigma$.
        tempts: The eigenvectors of the two matrices are the same.
  eigenvalues:
    title: Eigenvalues
    ask: Find all the eigenvalues, from the largest down.
    hints: Find the number that puts two rows in proportion; it is a repeated eigenvalue. The trace gives the one that remains.
    kind: list
    say: Put them in order.
    symbol: \lambda
    formula: none
    value: sort(join([single], [tied for n in range(size - 1)]), descending=true)
    valid: min(eigenvalues) >= 0
    confirm: $\working{sum(eigenvalues) == trace(covariance)}$, the trace of $\Sigma$.
    points: 3
    room: 7
    mistakes:
      diagonal-as-eigenvalues: sort(diagonal(covariance), descending=true)
      unsorted-eigenvalues: {value: 'sort(join([single], [tied for n in range(size - 1)]))', credit: 0.5}

  axis:
    title: The common row
    say: The rows of $\Sigma - mI$ are multiples of one vector, which is the eigenvector of $\lambda_*$.
    symbol: w
    formula: none
    value: primitive(rest[argmax(abs(diagonal(rest)))])
  u1:
    title: First component, along w
    ask: Find the first principal component $u_1$.
    when: trace(rest) > 0
    hints: It is the one direction that the rows of the shifted matrix single out.
    kind: direction
    say: That eigenvalue is the largest, so divide $w$ by its length.
    value: unit(axis)
    valid: norm(u1) > 0
    confirm: $\Sigma w = \val{covariance * axis}$, which is $\lambda_* w$.
    points: 2
    room: 2
    mistakes:
      unnormalized-eigenvector: {value: axis, credit: 0.5}
      largest-diagonal-wins: {value: 'identity(size)[argmax(diagonal(covariance))]', when: trace(rest) > 0}
      row-of-unshifted-matrix:
        value: unit(primitive(covariance[1]))
        title: Row taken before subtracting m
        why: This is a row of $\Sigma$ itself. The eigenvector is the common row of $\Sigma - mI$.
        tempts: The two rows differ in only one entry.
  last_component:
    like: '#u1'
    title: Last component
    ask: Find the last principal component, the direction of least variance.
    when: trace(rest) < 0
    say: That eigenvalue is the smallest, so divide $w$ by its length.
    symbol: u_{\mathrm{last}}
  pve1:
    like: pca/two-by-two
    ask: What proportion of the variance does the first component explain?
    formula: \frac{\lambda_1}{\sum_j \lambda_j}
    value: eigenvalues[1] / sum(eigenvalues)
    also: eigenvalues[1] / trace(covariance)
    points: 2
    mistakes:
      pve-is-eigenvalue: eigenvalues[1]
      pve-wrong-denominator: eigenvalues[1] / (eigenvalues[1] + eigenvalues[size])
      percent-not-proportion: {value: 100 * pve1, credit: 0.5}

  second_unique:
    title: The second component is unique
    ask: 'True or false: apart from its sign, there is only one possible second component.'
    hints:
      - Ask whether any other direction would have just as much variance.
      - A component is unique, up to sign, exactly when no other has the same eigenvalue.
      - Compare $\lambda_2$ with its neighbours in $\val{eigenvalues}$.
    say: The eigenvalue $\lambda_2 = \val{eigenvalues[2]}$ is repeated, so a whole \if{size == 3}{plane}{space} of directions has that variance.
    value: count([value == eigenvalues[2] for value in eigenvalues]) == 1
    mistakes:
      tie-seen-as-unique: true
  tied_space:
    title: Eigenvectors of the second eigenvalue
    ask: Give an eigenvector of length 1 for the eigenvalue $\lambda_2$.
    hints:
      - Write out the eigenvector equation, and see how many conditions it really sets.
      - Solve $(\Sigma - \lambda_2 I) v = 0$, then divide $v$ by its length.
      - Every row says that $v$ is orthogonal to $\val{axis}$.
    kind: eigenspace
    say: Every row of $(\Sigma - mI) v = 0$ says the same thing, $w^\top v = 0$. The rows of $B$ solve it, and so does any combination of them. Scaled to length 1, the first is $\val{unit(primitive(tied_space[1]))}$.
    symbol: B
    formula: none
    value: rref(nullspace([axis]))
    confirm: $\Sigma$ takes $\val{primitive(tied_space[1])}$ to $\val{covariance * primitive(tied_space[1])}$, which is $\val{tied}$ times as much.
    points: 2
    room: 3
    mistakes:
      wrong-eigenvector:
        value: '[axis]'
        why: This direction belongs to the eigenvalue that is not repeated. Those for $\lambda_2$ are orthogonal to it.
        plant: false
      eigenvector-sign-slip:
        value: '[join(v[1:size - 1], [-v[size]]) for v in tied_space]'
        why: One entry has the wrong sign. Moving a term of $w^\top v = 0$ across the equals sign changes its sign.
        tempts: It is easy to copy the entries of $w$ straight into the vector.

check: pca_with_a_tie
takeaway: A tie fixes the variances and the space that the tied components span, but not the components within it. It is no failure of PCA.
