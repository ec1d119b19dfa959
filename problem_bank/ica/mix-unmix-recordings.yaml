title: Recover two sources from their mixtures
level: computation
tags: [mixing]
alternative_to: ica/mix-unmix
nice: true

given:
  story: {like: ica/mixture-density}
  volume: {like: ica/mix-unmix}
  mixing: {like: ica/mix-unmix}
  truth: {like: 'ica/mix-unmix#sources', hidden: true}
  recordings: {value: truth * transpose(mixing), symbol: X}

assume:
  len(mixing) == 2 and det(mixing) != 0: The mixing matrix must be 2×2 and invertible.
  len(transpose(recordings)) == 2: The recordings must be one pair for each time, such as [[2, 0], [0, -1]].
require:
  - mixing[1, 2] != mixing[2, 1] and abs(mixing[1, 1]) != abs(mixing[2, 2]) and 0 not in flatten(mixing)

text: |
  \val{setting} At each time the recording is $x = As$. The mixing matrix, and the recordings with one row for each time, are
  $$A = \val{mixing}, \qquad X = \val{recordings}.$$

steps:
  determinant: {like: ica/mix-unmix}
  exchanged: {like: ica/mix-unmix}
  adjugate: {like: ica/mix-unmix}
  unmixing: {like: ica/mix-unmix}
  sources:
    title: Sources
    ask: Find the sources $S$, with one row for each time.
    hints: Apply the unmixing matrix to one recording at a time.
    say: Apply $W$ to each recording. With times as rows, that is a product with $W^\top$ on the right.
    symbol: S
    value: recordings * transpose(unmixing)
    confirm: Mixing the first row again gives $\working{mixing * sources[1] == recordings[1]}$, the first recording.
    points: 3
    room: 6
    mistakes:
      mix-instead-of-unmix: recordings * transpose(mixing)
      transposed-matrix: recordings * unmixing

figures:
  recordings_in_time:
    when: len(recordings) > 1
    alt: The two recordings at each of the \val{len(recordings)} times.
    x_label: Time
    y_label: Recordings
    layers:
      - {mark: path, at: 'zip(range(len(recordings)), recordings[:, 1])', label: $x_1$}
      - {mark: path, stroke: dashed, at: 'zip(range(len(recordings)), recordings[:, 2])', label: $x_2$}
  sources_in_time:
    when: len(sources) > 1
    alt: The two sources recovered from them.
    x_label: Time
    y_label: Sources
    layers:
      - {mark: path, at: 'zip(range(len(sources)), sources[:, 1])', label: $s_1$}
      - {mark: path, stroke: dashed, at: 'zip(range(len(sources)), sources[:, 2])', label: $s_2$}

check: mixed_and_unmixed
takeaway: The mixing does not change with time, so one inverse unmixes every recording.
