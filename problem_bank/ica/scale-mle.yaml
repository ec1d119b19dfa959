title: Maximum likelihood for the scale of Laplace sources
level: interleaved
tags: [likelihood, gradient-ascent]
nice: true

given:
  story:
    one_of:
      hydrophone: {sensor: hydrophone, signal: the clicks of a dolphin}
      microphone: {sensor: microphone, signal: a voice}
      electrode: {sensor: electrode, signal: the twitches of a muscle}
      geophone: {sensor: geophone, signal: small tremors}
  sensors: {value: 'pick(1, 2)', once: true, hidden: true}
  peak:
    hidden: true
    value: pick(0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.75, 0.8, 1.2, 1.25, 1.5, 2, 2.4, 2.5, 3, 4)
  # The largest value is positive, so that losing the absolute values still gives a possible scale.
  tenths:
    hidden: true
    value: shuffle([n * flip for n, flip in zip(partition(60 / peak, 6), join([1], shuffle([1, 1, 1, -1, -1])))])
  recordings:
    value: (tenths if sensors == 1 else zip(tenths[1:3], tenths[4:6])) / 10
    symbol: x
  start:
    value: ascent_start(len(flatten(recordings)), sum(abs(flatten(recordings))))
    symbol: w_0
  rate:
    value: ascent_rate(len(flatten(recordings)), sum(abs(flatten(recordings))), start)
    symbol: \eta
  steps: 2

assume:
  max(abs(flatten(recordings))) > 0: The recordings must be numbers, not all zero.
  flatten(recordings) == recordings or len(transpose(recordings)) <= 4: Give the recordings as a list, or as one row for each time with up to four sensors.
  start > 0: The start must be above zero.
  rate > 0: The learning rate must be above zero.
  steps in [1, 2, 3]: Take 1, 2 or 3 steps.
  w1 > 0: The first step leaves the positive numbers. Use a smaller rate.
  w2 > 0: The second step leaves the positive numbers. Use a smaller rate.
  w3 > 0: The third step leaves the positive numbers. Use a smaller rate.
require:
  - sum(flatten(recordings)) > 0

text: |
  \if{flatten(recordings) == recordings}{One \val{sensor} records \val{signal} at an unknown gain.

  \table{[recordings]}{Time $t$}{$x$}

  The source is $s = wx$, with $w > 0$, and has}{Each of \val{len(recordings[1])} \val{sensor}s records an independent source of its own, at the same unknown gain.

  \table{transpose(recordings)}{Time $t$}{$x_1$}{$x_2$}{$x_3$}{$x_4$}

  The sources are $s = Wx$, with $W = wI$ and $w > 0$. Each has}
  the Laplace density $p(s) = \frac{1}{2} e^{-|s|}$.
  Write $\ell(w)$ for the log-likelihood of all the recordings, with natural logarithms.

steps:
  size:
    title: Number of values
    say: Each recorded value has the density $\frac{1}{2} e^{-w|x|} \, w$, where the last factor corrects for the stretch. Count the values.
    symbol: N
    formula: none
    working: none
    value: len(flatten(recordings))
  total:
    title: Total size of the N values
    say: Their logarithms add up to $\ell(w) = N \log w - N \log 2 - wC$, where $C$ totals their sizes.
    symbol: C
    formula: \sum |x|
    value: sum(abs(flatten(recordings)))
    mistakes:
      drop-absolute-value: sum(flatten(recordings))
  w_hat:
    title: Best scale
    ask: Find the $\hat{w}$ that maximizes $\ell(w)$.
    hints: Write the log-likelihood as a function of the scale, with the term that corrects for the stretch. Set its derivative to zero.
    say: The slope $\ell'(w) = N/w - C$ falls as $w$ grows, so the maximum is where it is zero.
    symbol: \hat{w}
    value: size / total
    valid: w_hat > 0
    confirm: The slope there is $\working{size / w_hat - total == 0}$.
    points: 3
    room: 6
    mistakes:
      inverted-ratio:
        value: total / size
        why: This is the mean size of the recordings. The scale that brings that to 1 is its reciprocal.
      drop-log-det:
        value: 0
        why: The term $N \log w$ is missing. Without it the likelihood is highest when every source is shrunk to zero.
      log-det-once:
        value: size / len(recordings) / total
        why: The correction for the stretch was added once. Every recording brings its own.
      scalar-determinant:
        value: len(recordings) / total
        when: size != len(recordings)
  log_likelihood:
    title: Highest log-likelihood
    ask: Find $\ell(\hat{w})$.
    hints: Put your scale into the whole log-likelihood, constants included.
    say: Put $\hat{w}$ into $\ell$.
    symbol: \ell(\hat{w})
    value: size * log(w_hat) - size * log(2) - w_hat * total
    also: size * log(w_hat / 2) - size
    points: 2
    room: 3
    mistakes:
      drop-normalizer: {value: size * log(w_hat) - w_hat * total, credit: 0.5}
      drop-log-det:
        value: -size * log(2) - w_hat * total
        why: The term $N \log w$ is missing. It corrects each density for the stretch by $w$.
      log-det-once:
        value: size / len(recordings) * log(w_hat) - size * log(2) - w_hat * total
        why: The correction for the stretch was added once. Every recording brings its own.
      log-base-ten: {value: size * log10(w_hat / 2) - w_hat * total, plant: false}
  log_likelihood_at_one:
    title: Log-likelihood without rescaling
    ask: Find $\ell(1)$.
    hints: At this scale the recordings are the sources, and nothing is stretched.
    say: The term $N \log w$ vanishes at $w = 1$.
    symbol: \ell(1)
    value: -size * log(2) - total
    confirm: $\dec{log_likelihood_at_one}$ is no higher than the maximum, $\dec{log_likelihood}$.
    room: 2
    mistakes:
      drop-normalizer: {value: -total, credit: 0.5}
      log-base-ten: {value: -size * log10(2) - total, plant: false}
  sources:
    title: Sources
    ask: Find the sources that $\hat{w}$ recovers\if{flatten(recordings) == recordings}{, in order of time}{, with one row for each time}.
    hints: Rescale every recording.
    say: Multiply every recording by $\hat{w}$.
    symbol: s
    value: w_hat * recordings
    confirm: Their mean size is $\val{mean(abs(flatten(sources)))}$, as it is for the Laplace density.
    room: 2
    mistakes:
      mix-instead-of-unmix:
        value: recordings / w_hat
        why: The recordings were divided by $\hat{w}$. The model is $s = wx$, so multiply.
      skip-unmixing:
        value: recordings
        why: These are the recordings themselves. The sources are $\hat{w}$ times as large.

  stride:
    show: false
    symbol: \eta
    value: rate
    mistakes:
      minimize-likelihood:
        value: -rate
        why: This steps against the slope, as for a loss. A likelihood is maximized, so add the step.
  pull:
    show: false
    symbol: N
    value: size
    mistakes:
      log-det-once:
        value: size / len(recordings)
        why: The slope counts the correction for the stretch only once. Every recording brings its own.
  w1:
    title: First step, at the learning rate η
    say: Move along the slope $\ell'(w) = N/w - C$, scaled by the learning rate.
    value: start + stride * (pull / start - total)
    valid: w1 > 0
  w2:
    title: Second step
    when: steps >= 2
    say: Take the slope afresh at the new point.
    value: w1 + stride * (pull / w1 - total)
    valid: w2 > 0
    mistakes:
      stale-gradient:
        value: w1 + stride * (pull / start - total)
        title: First slope used again
        why: The slope at the start was used twice. Each step takes the slope at the latest point.
        tempts: The learning rate stays the same, so it seems that the step should.
  w3:
    title: Third step
    when: steps >= 3
    say: And once more.
    value: w2 + stride * (pull / w2 - total)
  iterates:
    title: Gradient ascent
    ask: |
      Starting from $w_0 = \val{start}$, take \val{steps} step\if{steps > 1}{s} of gradient ascent on $\ell$, with learning rate $\eta = \val{rate}$.
      Give $\each{k in range(steps)}{w_\val{k}}{, }$.
    hints: Find the slope at the current point, and move uphill by the learning rate times that slope.
    kind: list
    show: false
    value: '[w1] if steps == 1 else [w1, w2] if steps == 2 else [w1, w2, w3]'
    valid: min(iterates) > 0
    confirm: The distance from $\hat{w}$ has gone from $\val{abs(start - w_hat)}$ to $\val{abs(iterates[steps] - w_hat)}$.
    points: 2
    room: 4

figures:
  hill:
    alt: The log-likelihood against the scale, with its single peak and the points that gradient ascent visits.
    x_label: $w$
    y_label: Log-likelihood
    layers:
      - mark: path
        at: '[t, size * log(t / 2) - total * t]'
        over: '[0.7 * min(start, w_hat, iterates), 1.4 * max(start, w_hat, iterates)]'
      - {mark: points, at: '[[w, size * log(w / 2) - total * w] for w in join([start], iterates)]', label: ascent}
      - {mark: path, stroke: dashed, at: '[[w_hat, log_likelihood], [w_hat, size * log(start / 2) - total * start]]', label: best scale}

check: best_scale
takeaway: The term $-wC$ rewards shrinking the sources, and $N \log w$ resists it. They balance where the sources have mean size 1.
