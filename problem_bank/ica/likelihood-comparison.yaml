title: Which unmixing matrix is most likely
level: exam
tags: [likelihood]
nice: true

given:
  story: {like: ica/mixture-density}
  source: {value: 'pick("laplace", "laplace", "gaussian")', once: true}
  length: {value: 'pick(3, 4)', once: true, hidden: true}
  rivals: {value: 'pick(2, 3)', once: true, hidden: true}
  contest: {value: 'weighted(["open", "scale", "tie"], [3, 1, 2])', hidden: true}
  recordings: half_step_recordings(length)
  candidates: unmixing_candidates(rivals, contest)

assume:
  source in ["laplace", "gaussian"]: The source must be laplace or gaussian.
  len(candidates) >= 2 and all([len(W) == len(transpose(recordings)) for W in candidates]): Give two or more square candidates, as wide as one recording.
  all([det(W) != 0 for W in candidates]): A singular candidate has no likelihood.
require:
  - distinct(candidates)
  # A tie is there by design or not at all.
  - (best == "tie") == (contest == "tie")
  - all([l == max(log_likelihoods) or max(log_likelihoods) - l >= 0.25 for l in log_likelihoods])

text: |
  \val{setting} They make $T = \val{len(recordings)}$ recordings.

  \table{transpose(recordings)}{Time $t$}{$x_1$}{$x_2$}{$x_3$}{$x_4$}{$x_5$}

  Model the sources as independent, each with the
  \if{source == "laplace"}{Laplace density $p(s) = \frac{1}{2} e^{-|s|}$}{standard Gaussian density $p(s) = e^{-s^2/2} / \sqrt{2\pi}$},
  and compare the unmixing matrices
  $$\each{c in range(len(candidates))}{W_\val{c} = \val{candidates[c]}}{, \quad }.$$

steps:
  outputs:
    title: Recovered sources
    say: Unmix the recordings with each candidate. Each column holds the sources at one time.
    symbol: s
    formula: W x
    working: none
    value: '[W * transpose(recordings) for W in candidates]'
    mistakes:
      transposed-matrix: '[transpose(W) * transpose(recordings) for W in candidates]'
  costs:
    title: Cost of the sources at T times
    say: Large sources are unlikely, and $\log p$ charges each one \if{source == "laplace"}{its absolute value}{half its square}. Total the charges for each candidate.
    symbol: c
    formula: \sum_{t, j} \if{source == "laplace"}{|s_{j}(t)|}{\tfrac{1}{2} s_{j}(t)^2}
    working: none
    value: '[sum(abs(flatten(S))) if source == "laplace" else sum(flatten(S)^2) / 2 for S in outputs]'
    mistakes:
      drop-absolute-value: {value: '[sum(flatten(S)) for S in outputs]', when: source == "laplace"}
  constant:
    title: Normalizing constant
    say: Each of the \val{len(flatten(recordings))} source values also brings the density's constant, whichever the candidate.
    symbol: K
    formula: (\text{number of source values}) \cdot \if{source == "laplace"}{\log 2}{\tfrac{1}{2} \log 2\pi}
    value: len(flatten(recordings)) * (log(2) if source == "laplace" else log(2 * pi) / 2)
    mistakes:
      drop-normalizer: {value: 0, credit: 0.5}
  determinants:
    title: Determinants
    say: The determinant stops a candidate from winning merely by shrinking the sources.
    symbol: '|\det W|'
    working: none
    value: '[abs(det(W)) for W in candidates]'
    mistakes:
      inverted-determinant: '[1 / abs(det(W)) for W in candidates]'
      scalar-determinant: '[abs(W[1, 1] if W == W[1, 1] * identity(len(W)) else det(W)) for W in candidates]'
  log_likelihoods:
    title: Log-likelihoods
    ask: For each candidate in order, find the log-likelihood $\ell(W)$ of all the recordings together, using natural logarithms.
    hints: Unmix every recording and add up the log-densities of the results. Then add the determinant's term once for each recording.
    kind: list
    say: The determinant counts once for every recording.
    symbol: \ell
    formula: T \log |\det W| - c - K
    value: '[len(recordings) * log(d) - c - constant for d, c in zip(determinants, costs)]'
    valid: max(log_likelihoods) < 10 * len(flatten(recordings))
    confirm: |
      Recording by recording, $\log p_x$ under $W_1$ is
      $\dec{[log(determinants[1]) - constant / len(recordings) - (sum(abs(s)) if source == "laplace" else dot(s, s) / 2) for s in transpose(outputs[1])]}$,
      which adds up to $\ell(W_1)$.
    points: 4
    room: 10
    mistakes:
      drop-log-det: '[-c - constant for c in costs]'
      log-det-once: '[log(d) - c - constant for d, c in zip(determinants, costs)]'
      log-base-ten:
        value: '[(len(recordings) * log(d) - constant) / log(10) - c for d, c in zip(determinants, costs)]'
        plant: false
  best:
    title: Best candidate
    ask: Which candidate does maximum likelihood prefer?
    hints:
      - Maximum likelihood picks the candidate under which the recordings are most probable.
      - Take the highest $\ell$. Among negative numbers, that is the one nearest to zero.
      - Compare $\dec{log_likelihoods}$.
    numbered_options: {count: len(candidates), text: '$W_\val{number}$'}
    options:
      tie: The \if{len(candidates) > 2}{best }two tie, and either will do.
      fault: The \if{len(candidates) > 2}{best }two tie, so the model must be wrong.
    say: |
      \if{best == "tie"}{The highest value is shared. That is no fault: the likelihood cannot see the order or the signs of the sources\if{source == "gaussian"}{, nor any rotation of Gaussian ones}.}{$W_\val{best}$ has the highest log-likelihood.\if{argmin(costs) != best}{ Its sources are not the smallest; the determinant decides it.}}
    value: '"tie" if count([l == max(log_likelihoods) for l in log_likelihoods]) > 1 else argmax(log_likelihoods)'
    mistakes:
      minimize-likelihood: {value: argmin(log_likelihoods), when: 'best != "tie" or len(candidates) > 2'}
      symmetry-as-failure: {value: '"fault"', when: best == "tie"}

check: likelihood_of_candidates
takeaway: A good unmixing matrix gives probable sources without shrinking them, and $T \log |\det W|$ is what holds it to that.
