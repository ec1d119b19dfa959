title: PCA of three features, one uncorrelated
level: computation
tags: [eigenvalues, pve]
nice: true

given:
  story:
    one_of:
      bridge: {setting: Three strain gauges on a bridge are read every minute. Their readings have, feature: gauge}
      funds: {setting: An analyst follows three funds. Their daily returns have, feature: fund}
      tests: {setting: A clinic gives every patient three fitness tests on one scale. The results have, feature: test}
      tanks: {setting: Three thermometers hang in a fermentation tank. Their readings have, feature: thermometer}
  covariance:
    value: block_covariance(15, trap=pick(true, false))
    symbol: \Sigma

assume:
  len(covariance) == 3 and covariance == transpose(covariance): The covariance matrix must be 3×3 and symmetric.
  any([count([x != 0 for x in covariance[i]]) <= 1 and covariance[i, i] != 0 for i in range(3)]): One feature must vary and be uncorrelated with both of the others.
  min(eigenvalues) >= 0: This is not a covariance matrix, because it has a negative eigenvalue.
  distinct(eigenvalues): Two eigenvalues are equal, so their components are not unique; see pca/tied-eigenvalues.

text: |
  \val{setting} the covariance matrix
  $$\Sigma = \val{covariance}.$$

steps:
  lone:
    show: false
    value: max([i for i in range(3) if all([covariance[i, j] == 0 for j in range(3) if j != i])])
  pair:
    show: false
    value: '[i for i in range(3) if i != lone]'
  lone_variance:
    title: The uncorrelated feature
    say: Nothing is correlated with \val{feature} \val{lone}, so its axis is an eigenvector, and its variance an eigenvalue.
    symbol: c
    formula: none
    value: covariance[lone, lone]
  block:
    title: The correlated pair
    say: The other two eigenvalues belong to the block of \val{feature}s \val{pair[1]} and \val{pair[2]}.
    symbol: B
    value: '[[covariance[i, j] for j in pair] for i in pair]'
  total:
    like: pca/two-by-two
    rename: {covariance: block}
    say: They add up to its trace.
    symbol: \operatorname{tr} B
  determinant:
    like: pca/two-by-two
    rename: {covariance: block}
    symbol: \det B
  gap:
    like: pca/two-by-two
    formula: \sqrt{(\operatorname{tr} B)^2 - 4 \det B}
  block_eigenvalues:
    title: Eigenvalues of the block B
    symbol: \lambda_B
    formula: \frac{\operatorname{tr} B \pm d}{2}
    value: vec((total + gap) / 2, (total - gap) / 2)
    mistakes:
      diagonal-as-eigenvalues: diagonal(block)
  eigenvalues:
    title: Eigenvalues
    ask: Find the eigenvalues $\lambda_1 \ge \lambda_2 \ge \lambda_3$.
    hints: The zeros split the matrix into a single feature and a pair. Solve each piece on its own, then sort.
    kind: list
    say: Sort all three together.
    symbol: (\lambda_1, \lambda_2, \lambda_3)
    entry: \lambda
    value: sort(join(block_eigenvalues, [lone_variance]), descending=true)
    valid: min(eigenvalues) >= 0
    confirm: $\working{sum(eigenvalues) == trace(covariance)}$, the trace of $\Sigma$.
    points: 3
    room: 7
    mistakes:
      unsorted-eigenvalues: {value: 'join(block_eigenvalues, [lone_variance])', credit: 0.5}

  lambda1: {show: false, value: 'eigenvalues[1]'}
  v1:
    title: Eigenvector
    say: |
      \if{lambda1 == lone_variance}{The eigenvalue \val{lambda1} is that of \val{feature} \val{lone} alone, so take its axis.}{The eigenvalue \val{lambda1} comes from the block, so entry \val{lone} is zero, and the first row of $(B - \val{lambda1} I) v = 0$ gives the other two.}
    symbol: v
    formula: none
    value: >
      identity(3)[lone] if lambda1 == lone_variance
      else identity(3)[pair[position(lambda1, diagonal(block))]] if block[1, 2] == 0
      else [0 if i == lone else block[1, 2] if i == pair[1] else lambda1 - block[1, 1] for i in range(3)]
    also: placed([lambda1 - block[2, 2], block[1, 2]], pair, 3) if lambda1 != lone_variance else identity(3)[lone]
    mistakes:
      eigenvector-sign-slip:
        value: '[0 if i == lone else block[1, 2] if i == pair[1] else block[1, 1] - lambda1 for i in range(3)]'
        when: lambda1 != lone_variance and block[1, 2] != 0
  u1:
    title: First component
    ask: Find the first principal component $u_1$.
    hints: Decide which piece of the matrix this eigenvalue came from. Its eigenvector is zero outside that piece.
    kind: direction
    say: \if{lambda1 == lone_variance}{It already has length 1.}{Take the smallest whole multiple, and divide by its length.}
    formula: none
    value: unit(primitive(v1)) if lambda1 != lone_variance else v1
    valid: norm(u1) > 0
    confirm: $\Sigma u_1 = \val{covariance * u1}$, which is $\lambda_1 u_1$.
    points: 2
    room: 3
    mistakes:
      unnormalized-eigenvector: {value: primitive(v1), credit: 0.5}
      largest-diagonal-wins: identity(3)[argmax(diagonal(covariance))]

  lambda2: {show: false, value: 'eigenvalues[2]'}
  v2: {like: '#v1', rename: {lambda1: lambda2}}
  u2:
    like: '#u1'
    rename: {lambda1: lambda2, v1: v2}
    title: Second component
    ask: Find the second principal component $u_2$.
    confirm: $u_1^\top u_2 = \val{dot(u1, u2)}$, as components are orthogonal.
    points: 1
    room: 2
    mistakes:
      unnormalized-eigenvector: {value: primitive(v2), credit: 0.5}

  lambda3: {show: false, value: 'eigenvalues[3]'}
  v3: {like: '#v1', rename: {lambda1: lambda3}}
  u3:
    like: '#u2'
    rename: {lambda2: lambda3, v2: v3}
    title: Third component
    ask: Find the third principal component $u_3$.
    confirm: $u_1^\top u_3 = \val{dot(u1, u3)}$ and $u_2^\top u_3 = \val{dot(u2, u3)}$.

  pve1:
    like: pca/two-by-two
    value: eigenvalues[1] / (eigenvalues[1] + eigenvalues[2] + eigenvalues[3])
    also: eigenvalues[1] / trace(covariance)
    mistakes:
      pve-is-eigenvalue: eigenvalues[1]
      pve-wrong-denominator: eigenvalues[1] / (block[1, 1] + block[2, 2])
      percent-not-proportion: {value: 100 * pve1, credit: 0.5}

check: pca_from_covariance
takeaway: |
  \if{argmax(diagonal(covariance)) == lone and lambda1 != lone_variance}{The largest single variance need not win: two correlated features can spread further together than any feature does alone.}{Zeros in a covariance matrix split it into blocks that can be solved one at a time; only the sorting brings them together.}
