title: How many components to keep
level: computation
tags: [pve, reconstruction]
nice: true

given:
  story:
    one_of:
      survey: {setting: A researcher wants to shorten a survey with, features: rating scales}
      engine: {setting: An engineer wants to log less data from an engine with, features: sensors}
      wine: {setting: A laboratory wants a compact profile of each wine from, features: chemical measurements}
      athletes: {setting: A coach wants a few summary scores in place of, features: fitness tests}
  size: {value: 'pick(5, 6)', once: true, hidden: true}
  scale: {value: 'pick(size, 10, 20)', once: true, hidden: true}
  eigenvalues:
    value: spectrum(size, scale)
    symbol: \lambda
  target: variance_target(eigenvalues, exactly=pick(true, true, false))

assume:
  len(eigenvalues) >= 2 and min(eigenvalues) >= 0 and max(eigenvalues) > 0: Give two or more eigenvalues, none negative and not all zero.
  0 < target <= 1: The target is a proportion, such as 0.9.
require:
  - 1 < k < len(eigenvalues)
  # Rounding must never decide whether the target is met.
  - all([c == target or abs(c - target) >= 0.01 for c in cumulative])

text: |
  \val{setting} \val{len(eigenvalues)} \val{features}. PCA gives these eigenvalues.

  \table{[sort(eigenvalues, descending=true)]}{Component $m$}{Eigenvalue $\lambda_m$}

steps:
  falling:
    show: false
    symbol: \lambda
    value: sort(eigenvalues, descending=true)
  total:
    title: Total variance
    say: Each eigenvalue is the variance along one component, so together they are all the variance.
    symbol: V
    formula: \sum_m \lambda_m
    value: sum(falling)
  pve:
    title: Variance explained
    ask: Find the proportion of variance explained (PVE) by each component.
    hints: Compare each component's variance with the total.
    kind: list
    say: A component's PVE is its share of that total.
    symbol: \mathrm{PVE}
    formula: \frac{\lambda_m}{V}
    value: falling / total
    valid: min(pve) >= 0 and max(pve) <= 1
    confirm: The shares total $\val{sum(pve)}$.
    points: 2
    room: 3
    mistakes:
      pve-is-eigenvalue: falling
      pve-wrong-denominator: falling / falling[1]
      percent-not-proportion: {value: 100 * pve, credit: 0.5}
  cumulative:
    title: Running total
    ask: Find the cumulative PVE of the first $1, 2, \ldots, \val{len(eigenvalues)}$ components.
    hints: Keep a running total of the shares.
    kind: list
    say: Components are uncorrelated, so their shares add.
    symbol: C
    formula: \mathrm{PVE}_1 + \cdots + \mathrm{PVE}_m
    working: none
    value: cumsum(pve)
    also: cumsum(falling) / total
    valid: cumulative == sort(cumulative) and min(cumulative) >= 0
    room: 2
    mistakes:
      single-not-cumulative: pve
  k:
    title: Components needed
    ask: What is the smallest number $k$ of components that keeps at least $\val{100 * target}\%$ of the variance?
    hints:
      - Go along the running total until it reaches the target.
      - You need the smallest $k$ with $C_k \ge$ the target. Equality counts.
      - Compare each of $\val{cumulative}$ with $\val{target}$.
    kind: integer
    say: |
      \if{k > 1}{$C_{\val{k - 1}} = \val{cumulative[k - 1]}$ falls short of $\val{target}$, and }$C_{\val{k}} = \val{cumulative[k]}$
      \if{cumulative[k] == target}{meets the target exactly, which is enough.}{passes the target.}
    value: min(count([c < target for c in cumulative]) + 1, len(falling))
    formula: none
    working: none
    valid: 1 <= k <= len(falling)
    room: 1
    mistakes:
      strict-threshold: min(count([c <= target for c in cumulative]) + 1, len(falling))
      stop-below-target: count([c < target for c in cumulative])
  discarded:
    title: Variance discarded
    ask: With that $k$, how much variance is discarded? Give the amount, not a proportion.
    hints: Add up the variance along the components that you drop.
    say: |
      What is lost is the variance along the dropped components.\if{ddof == 0}{ It is also the mean squared error of the reconstruction.}
    symbol: D
    formula: \sum_{m > k} \lambda_m
    value: sum(falling[k + 1:])
    also: total * (1 - cumulative[k])
    valid: 0 <= discarded <= total
    confirm: $V (1 - C_k) = \working{total * (1 - cumulative[k]) == discarded}$.
    points: 2
    room: 2
    mistakes:
      kept-for-discarded: sum(falling[1:k])
      share-for-amount: sum(falling[k + 1:]) / total

  bends:
    show: false
    when: len(falling) > 3
    value: '[falling[m - 1] - 2 * falling[m] + falling[m + 1] for m in range(2, len(falling) - 1)]'
  elbow:
    title: Elbow
    ask: At which component does the scree plot bend most sharply, from steep to flat?
    extra: true
    when: len(falling) > 3 and max(bends) > 0 and max(bends) >= 2 * sort(bends, descending=true)[2]
    hints: Sketch the eigenvalues against their number, and compare each drop with the next.
    kind: integer
    say: The drop into component \val{elbow} is $\val{falling[elbow - 1] - falling[elbow]}$ and the next only $\val{falling[elbow] - falling[elbow + 1]}$, by far the sharpest change.
    symbol: m
    formula: none
    working: none
    value: argmax(bends) + 1

figures:
  scree:
    alt: A scree plot, with each component's share as a bar, their running total, and the target of \val{target}.
    x_label: Component
    y_label: Proportion of variance
    layers:
      - {mark: bars, at: 'zip(range(len(pve)), pve)', label: PVE}
      - {mark: path, at: 'zip(range(len(pve)), cumulative)', label: cumulative}
      - {mark: points, at: 'zip(range(len(pve)), cumulative)'}
      - {mark: path, stroke: dashed, at: '[[0.5, target], [len(pve) + 0.5, target]]', label: target}

check: components_to_keep
takeaway: Keep the fewest components whose running total reaches the target. Meeting it exactly counts.
