title: Score a point and rebuild it
level: computation
tags: [scores, reconstruction]
nice: true

given:
  story:
    one_of:
      fish: {setting: A fishery has run PCA on body measurements of its trout., record: trout}
      pottery: {setting: A museum has run PCA on the dimensions of its clay pots., record: pot}
      runners: {setting: A club has run PCA on the lap times of its runners., record: runner}
      soil: {setting: A farm has run PCA on the mineral levels of its fields., record: field}
  size: {value: 'pick([2, 1], [2, 1], [3, 1], [3, 2])', once: true, hidden: true}
  components: {value: 'rational_components(size[1], size[2])', symbol: U}
  mean:
    value: integer_vector(len(components[1]), 10, 20) + (0 if len(components[1]) == 2 else 15)
    symbol: \bar{x}
  # Thirds and sevenths never end, so in three features the point moves in whole multiples.
  whole: {value: '[primitive(u / max(abs(u))) for u in components]', hidden: true}
  offset:
    hidden: true
    value: >
      integer_vector(len(mean), -9, 9, nonzero=true) if len(mean) != 3
      else integer_vector(len(whole), -2, 2, nonzero=true) * whole
      + pick(1, -1) * primitive(cross(whole[1], whole[2] if len(whole) > 1 else integer_vector(3, -1, 1)))
  point: {value: mean + offset, symbol: x}

assume:
  components * transpose(components) == identity(len(components)): The components must be rows of length 1 at right angles. Write them exactly, such as [[1/sqrt(2), 1/sqrt(2)]].
  len(mean) == len(components[1]): The mean must have as many entries as one component.
  len(point) == len(mean): The point must have as many entries as the mean.
require:
  - min(point) > 0 and 0 not in scores
  - 0 < squared_error <= dot(scores, scores)    # a typical point lies mostly along what is kept
  - all([dot(u, mean) != 0 for u in components])    # or forgetting to centre would not show

text: |
  \val{setting} The mean is $\bar{x} = \val{mean}$, and the
  \if{len(components) == 1}{one component kept is}{components kept are}
  $$\each{m in range(len(components))}{u_\val{m} = \val{components[m]}}{, \quad }.$$
  One \val{record} has the measurements $x = \val{point}$.

steps:
  centred:
    title: Centred point
    say: Components start at the mean of the data that they came from, so subtract it first.
    symbol: x - \bar{x}
    formula: none
    value: point - mean
    mistakes:
      score-uncentered: point
  scores:
    title: Scores
    ask: Find the \if{len(components) == 1}{score of $x$ on $u_1$}{scores of $x$ on these components, in order}.
    hints: A score is how far the centred point lies along a component.
    kind: list
    say: A score is the dot product with a component.
    symbol: z
    formula: (x - \bar{x})^\top u_{\if{len(components) == 1}{1}{m}}
    value: '[dot(centred, u) for u in components]'
    points: 2
    room: 3
    mistakes:
      unnormalized-eigenvector:
        value: '[dot(centred, primitive(u)) for u in components]'
        why: The component's fraction was dropped, which stretches the score. Keep the component at length 1.
      score-vs-projection: {value: scores * components, plant: false}
  projection:
    title: Projection
    say: Go that far along \if{len(components) == 1}{the}{each} component.
    symbol: p
    formula: \each{m in range(len(components))}{z_\val{m} u_\val{m}}{ + }
    value: sum([z * u for z, u in zip(scores, components)])
  reconstruction:
    title: Reconstruction
    ask: Rebuild $x$ from \if{len(components) == 1}{that score}{those scores}, as $\hat{x}$ in the original units.
    hints: Start at the mean, and move along each kept component by its score.
    say: Add the mean back to return to the original units.
    symbol: \hat{x}
    value: mean + projection
    points: 2
    room: 3
    mistakes:
      forget-mean-back: projection
      mean-subtracted-again:
        value: projection - mean
        title: Mean subtracted again
        why: Rebuilding undoes the centring, so the mean is added.
        tempts: Everywhere else in PCA the mean is subtracted.
  residual:
    title: Residual
    ask: Find the residual $x - \hat{x}$.
    hints: It is the part of the point that the reconstruction misses.
    say: The residual is what the kept \if{len(components) == 1}{component misses}{components miss}.
    symbol: r
    value: point - reconstruction
    also: centred - projection
    confirm: $\each{m in range(len(components))}{r^\top u_\val{m} = \val{dot(residual, components[m])}}{, \; }$, since nothing is left along a kept component.
    room: 2
    mistakes:
      residual-reversed: reconstruction - point
      centred-against-raw:
        value: centred - reconstruction
        title: Centred point against a raw reconstruction
        why: The point was centred, but the reconstruction has the mean in it. Compare the two in the same units.
        tempts: The centred point is the one that was used for the scores.
  squared_error:
    title: Squared error
    ask: Find the squared reconstruction error $\lVert x - \hat{x} \rVert^2$.
    hints: It is the squared length of the residual.
    say: Square the entries of the residual, and add.
    symbol: \lVert r \rVert^2
    formula: \sum_j r_j^2
    value: sum([r^2 for r in residual])
    also: dot(centred, centred) - dot(scores, scores)
    valid: squared_error >= 0
    confirm: By Pythagoras, $\lVert x - \bar{x} \rVert^2 - \lVert z \rVert^2 = \val{dot(centred, centred)} - \val{dot(scores, scores)}$ gives the same.
    room: 2
    mistakes:
      error-not-squared: norm(residual)
      error-averaged:
        value: sum([r^2 for r in residual]) / len(residual)
        title: Squares averaged
        why: The squares were averaged over the features. A squared length is their total.
        tempts: The mean squared error is the more familiar measure.

figures:
  projection:
    when: len(mean) == 2 and len(components) == 1
    alt: The point, the component through the mean, and the residual, which meets the component at right angles at the reconstruction.
    x_label: $x_1$
    y_label: $x_2$
    equal_axes: true
    layers:
      - {mark: points, at: '[point]', label: point}
      - {mark: points, at: '[reconstruction]', stroke: thin, label: reconstruction}
      - {mark: arrows, at: '[mean, reconstruction]', when: mean != reconstruction, label: 'projection, from the mean'}
      - {mark: path, at: '[mean + (min(scores, 0) - 2) * components[1], mean + (max(scores, 0) + 2) * components[1]]', stroke: thin, label: component}
      - {mark: segments, stroke: dashed, at: '[reconstruction, point]', label: residual}

check: rebuilt_from_components
takeaway: |
  \if{squared_error == 0}{A point that lies along the kept components is rebuilt exactly.}{Subtract the mean, project, and add the mean back. What is lost is at right angles to all that was kept.}
