title: Three sensors, from readings to sources
level: exam
tags: [covariance, eigenvalues, pve, scores, reconstruction, mixing]
nice: true

given:
  story:
    one_of:
      turbine: {setting: Three vibration sensors watch a turbine., feature: sensor, heading: Sensor}
      hall: {setting: Three microphones measure the sound level in a hall., feature: microphone, heading: Microphone}
      dam: {setting: Three pressure gauges are set into a dam., feature: gauge, heading: Gauge}
      greenhouse: {setting: Three humidity probes hang in a greenhouse., feature: probe, heading: Probe}
  points: {value: 'block_cloud(ddof) + integer_vector(3, 9, 20)', symbol: x}
  target: decimal(0.6, 0.95, 0.05)
  reading: integer(1, len(points))
  # Half of the outputs separate the sources. The rest mix two, or repeat one.
  fault: {value: 'weighted([[[1, 0, 0]], [[1, 1, 0]], [[1, -1, 0]], [[0, 1, 0]]], [3, 1, 1, 1])', hidden: true}
  output:
    value: >
      shuffle(diag(sample([1, -1, 2, -2, 3, 1/2], 3)) * join(fault, identity(3)[2:3]) * shuffle(identity(3)))
    symbol: M

assume:
  len(points) >= 2 and len(transpose(points)) == 3: The points must be rows of three readings each.
  0 < target <= 1: The target is a proportion, such as 0.8.
  reading in range(len(points)): The reading is the number of one of the points, counting from 1.
  len(output) == 3 and len(transpose(output)) == 3: The output must be a 3×3 matrix.
  any([count([x != 0 for x in covariance[i]]) <= 1 and covariance[i, i] != 0 for i in range(3)]): One feature must vary and be uncorrelated with both of the others.
  distinct(eigenvalues): Two eigenvalues are equal, so their components are not unique; see pca/tied-eigenvalues.
require:
  # Rounding must never decide whether the target is met.
  - all([c == target or abs(c - target) >= 0.01 for c in cumulative])
  - 0 not in scores and reconstruction != points[reading] and is_decimal(reconstruction, 2)
distinct_by: covariance

text: |
  \val{setting} They are read together $n = \val{len(points)}$ times.

  \table{transpose(points)}{Reading}{\val{heading} 1}{\val{heading} 2}{\val{heading} 3}

  Centre the data but do not standardize it, and divide by $\if{ddof == 0}{n}{n - 1}$ in the covariance.

steps:
  mean: {like: pca/two-by-two}
  centred: {like: pca/two-by-two}
  scatter: {like: pca/two-by-two}
  divisor: {like: pca/two-by-two}
  covariance:
    like: pca/two-by-two
    hints: Centre the data first. Then average the squares of each feature, and the products of each pair.
    say: Dividing turns the sums into variances and covariances.
    valid: is_covariance(covariance)
    points: 3

  lone: {like: pca/block-three-by-three}
  pair: {like: pca/block-three-by-three}
  lone_variance: {like: pca/block-three-by-three}
  block: {like: pca/block-three-by-three}
  total: {like: pca/block-three-by-three}
  determinant: {like: pca/block-three-by-three}
  gap: {like: pca/block-three-by-three}
  block_eigenvalues: {like: pca/block-three-by-three}
  eigenvalues: {like: pca/block-three-by-three}
  lambda1: {like: pca/block-three-by-three}
  v1: {like: pca/block-three-by-three}
  u1: {like: pca/block-three-by-three}
  lambda2: {like: pca/block-three-by-three}
  v2: {like: pca/block-three-by-three}
  u2: {like: pca/block-three-by-three}
  lambda3: {like: pca/block-three-by-three}
  v3: {like: pca/block-three-by-three}
  u3: {like: pca/block-three-by-three}
  pve1: {like: pca/block-three-by-three}

  cumulative:
    title: Running total
    say: Components are uncorrelated, so their shares add.
    symbol: C
    formula: \frac{\lambda_1 + \cdots + \lambda_m}{\lambda_1 + \lambda_2 + \lambda_3}
    working: none
    value: cumsum(eigenvalues) / sum(eigenvalues)
  k: {like: pca/choose-k, rename: {falling: eigenvalues}, room: 2}

  point: {show: false, symbol: x, value: 'points[reading]'}
  components: {show: false, value: '[u1, u2]'}
  offset: {like: 'pca/score-reconstruct#centred'}
  scores:
    like: pca/score-reconstruct
    rename: {centred: offset}
    ask: Whatever $k$ is, now keep two components. Find the scores of reading \val{reading} on $u_1$ and $u_2$.
    mistakes:
      score-vs-projection: {value: scores * components, plant: false}
  projection: {like: pca/score-reconstruct}
  reconstruction:
    like: pca/score-reconstruct
    ask: Rebuild reading \val{reading} from those two scores, in the original units.
    confirm: The residual is $\val{point - reconstruction}$, which lies along $u_3$, the component that was dropped.

  per_output: {show: false, value: '[count([m != 0 for m in row]) for row in output]'}
  per_source: {show: false, value: '[count([m != 0 for m in column]) for column in transpose(output)]'}
  ica_failed:
    title: ICA failed
    ask: |
      In a separate trial the \val{feature}s pick up three known, independent sources $s$. ICA returns $\hat{s} = Ms$, with
      $$M = \val{output}.$$
      True or false: ICA has failed to separate the sources.
    hints:
      - Recall what ICA cannot be expected to recover, and see whether anything else is wrong.
      - The sources are separated when every row and every column of $M$ has exactly one nonzero entry.
      - The rows have $\val{per_output}$ nonzero entries, and the columns $\val{per_source}$.
    say: |
      \if{max(per_output) > 1}{Row \val{argmax(per_output)} of $M$ has more than one nonzero entry, so that output is still a mixture.}{\if{ica_failed}{Column \val{argmin(per_source)} of $M$ is all zeros, so that source is lost.}{Each row and each column of $M$ has one nonzero entry, so each source comes out once. ICA never promises their order, scale or sign.}}
    value: per_output != [1, 1, 1] or per_source != [1, 1, 1]
    mistakes:
      ambiguity-as-failure: true
      mixture-accepted: {value: false, when: max(per_output) > 1}
      rows-only-check: {value: false, when: 'per_output == [1, 1, 1]'}

check: sensors_end_to_end
takeaway: PCA ranks uncorrelated directions by their variance, so the last can be dropped. ICA seeks independent sources, which come in no particular order or scale.
