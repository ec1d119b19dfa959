title: Gradient of the likelihood for a whole unmixing matrix
level: exam
tags: [likelihood, gradient-ascent]
off_syllabus: true
alternative_to: ica/scale-mle
nice: true

given:
  story: {like: ica/mixture-density}
  unmixing:
    value: invertible_matrix(2, -3, 3, determinants=[1, 2, 3])
    symbol: W
  recordings:
    value: sample([[a, b] for a in range(-3, 3) for b in range(-3, 3) if a * b != 0 and abs(a) != abs(b)], 3)
    symbol: X

assume:
  det(unmixing) != 0: The unmixing matrix must be square and invertible.
  len(transpose(recordings)) == len(unmixing): Give the recordings as one row for each time, as wide as the unmixing matrix.
  0 not in flatten(sources): A recovered source is zero, where the Laplace density has no slope.
require:
  - unmixing != transpose(unmixing) and count([w == 0 for w in flatten(unmixing)]) <= 1

text: |
  \val{setting} The current unmixing matrix, and $T = \val{len(recordings)}$ recordings with one row for each time, are
  $$W = \val{unmixing}, \qquad X = \val{recordings}.$$
  The sources are modelled as independent, with density $p(s) = \frac{1}{2} e^{-|s|}$. The log-likelihood has the gradient
  $$\nabla \ell(W) = \sum_t g(Wx_t) \, x_t^\top + T \, (W^{-1})^\top,$$
  where $g$ applies the derivative of $\log p$ to each entry.

steps:
  sources:
    like: ica/mix-unmix-recordings
    ask: Find the recovered sources $Wx_t$, with one row for each time.
    confirm: Solving $Wx = s$ for the first row gives back $x = \val{solve_linear(unmixing, sources[1])}$.
    points: 2
    room: 4
    mistakes:
      transposed-matrix: recordings * unmixing
      skip-unmixing: recordings
      unmixing-inverted:
        value: recordings * transpose(inverse(unmixing))
        title: Unmixing matrix inverted
        why: $W$ already unmixes, so apply it as it stands. Its inverse would mix again.
        tempts: Recovering sources usually starts with an inverse.
  slopes:
    title: Slopes of the log-density
    say: Since $\log p(s) = -|s| - \log 2$, its slope is $-1$ for a positive source and $1$ for a negative one.
    symbol: G
    formula: -\operatorname{sign} S
    working: none
    value: -sign(sources)
    mistakes:
      slope-sign-lost:
        value: sign(sources)
        title: Minus sign of the slope lost
        why: The log-density falls as $|s|$ grows, so $g(s)$ is minus the sign of $s$.
        tempts: The derivative of $|s|$ is the sign of $s$.
      gaussian-slope:
        value: -sources
        title: Gaussian slope used
        why: $g(s) = -s$ belongs to the Gaussian density. For the Laplace density, only the sign of $s$ matters.
        tempts: Squared errors are the more familiar case.
  data_term:
    title: The sum over recordings
    ask: Find the first term, $\sum_t g(Wx_t) \, x_t^\top$.
    hints: Find the slope at each recovered source. Each time then gives a column times a row, and these are added.
    say: One matrix product adds up the column-times-row of every time.
    symbol: D
    value: transpose(slopes) * recordings
    confirm: Weighted by the entries of $W$, its entries total $\val{dot(flatten(data_term), flatten(unmixing))}$, which is $-\sum |s|$.
    points: 3
    mistakes:
      transposed-matrix: transpose(recordings) * slopes
  volume_term:
    title: The determinant's term
    ask: Find the second term, $T \, (W^{-1})^\top$.
    hints: Invert, transpose, and count the result once for each recording.
    say: This is the gradient of $T \log |\det W|$. Invert the transpose of $W$, and multiply by $T$.
    symbol: E
    formula: T \, (W^\top)^{-1}
    value: len(recordings) / det(unmixing) * adjugate(transpose(unmixing))
    confirm: $E W^\top = \val{volume_term * transpose(unmixing)}$, which is $TI$.
    points: 2
    mistakes:
      log-det-once: 1 / det(unmixing) * adjugate(transpose(unmixing))
      transposed-matrix: len(recordings) / det(unmixing) * adjugate(unmixing)
      inverse-slip: len(recordings) * adjugate(transpose(unmixing))
  gradient:
    title: Gradient
    ask: Find $\nabla \ell(W)$.
    hints: Put the two terms together.
    say: Add the two terms. Gradient ascent would move $W$ a little way in this direction.
    symbol: \nabla \ell
    value: data_term + volume_term
    room: 2
    mistakes:
      drop-log-det: data_term
      minimize-likelihood:
        value: -data_term - volume_term
        why: This is the gradient of the loss $-\ell$, which points downhill on $\ell$.

check: likelihood_gradient
takeaway: The first term pulls the recovered sources towards zero, and the second keeps $W$ from collapsing. At a maximum they balance.
