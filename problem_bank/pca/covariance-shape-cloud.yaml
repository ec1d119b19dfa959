title: Read a covariance matrix from a plot
level: concept
tags: [covariance]
alternative_to: pca/covariance-shape

given:
  story: {like: pca/covariance-shape}
  points: tilted_cloud(24)

assume:
  len(points) >= 3 and len(transpose(points)) == 2: The points must be three or more pairs, such as [[1, 2], [3, 5], [4, 4]].
  between != 0 and larger != smaller: The cloud must be tilted, and spread further in one feature than in the other.
require:
  - larger >= 2 * smaller and between^2 >= 0.4 * larger * smaller    # plain to the eye
  - extents[1 if wide else 2] >= 1.3 * extents[2 if wide else 1]
distinct_by: [larger, smaller, between, matching]

text: |
  \val{setting} are plotted for \val{len(points)} trials, with the same scale on both axes. Answer by eye.

steps:
  moments:
    show: false
    value: round([var(points[:, 1], ddof), var(points[:, 2], ddof), cov(points[:, 1], points[:, 2], ddof)], 2)
  larger: {show: false, value: 'max(moments[1:2])'}
  smaller: {show: false, value: 'min(moments[1:2])'}
  between: {show: false, value: 'abs(moments[3])'}
  tilt:
    like: pca/covariance-shape
    ask: How does the cloud lie?
    hints:
      - Picture an ellipse drawn around the points.
      - Follow its long axis from left to right.
      - Compare the heights of the points on the left with those on the right.
    say: Points further to the right tend to lie \if{tilt == "rising"}{higher}{lower}.
    value: '"rising" if moments[3] > 0 else "falling"'
    mistakes:
      wrong-eigenvector:
        value: '"falling" if tilt == "rising" else "rising"'
        title: Short axis followed
        why: That is how the short axis lies. Follow the long one.
  extents: {show: false, value: '[max(feature) - min(feature) for feature in transpose(points)]'}
  wide: {show: false, value: 'moments[1] > moments[2]'}
  matching:
    title: Covariance matrix
    ask: Which is its covariance matrix, to two decimals? The feature across the page comes first.
    hints:
      - Decide which feature spreads further, and whether the two move together.
      - The diagonal holds the two variances. The other entry has the sign of the tilt.
      - The cloud is $\val{extents[1]}$ wide and $\val{extents[2]}$ tall.
    options:
      wide-rising: $\val{[[larger, between], [between, smaller]]}$
      wide-falling: $\val{[[larger, -between], [-between, smaller]]}$
      wide-level: $\val{[[larger, 0], [0, smaller]]}$
      tall-rising: $\val{[[smaller, between], [between, larger]]}$
      tall-falling: $\val{[[smaller, -between], [-between, larger]]}$
      tall-level: $\val{[[smaller, 0], [0, larger]]}$
    say: |
      The cloud spreads further \if{wide}{across the page, so the first}{up the page, so the second} variance is the larger.
      It is \val{tilt}, so the covariance is \if{tilt == "rising"}{positive}{negative}.
    value: '[["wide-rising", "wide-falling"], ["tall-rising", "tall-falling"]][1 if wide else 2][1 if tilt == "rising" else 2]'
    points: 3
    mistakes:
      swapped-entries:
        value: '[["wide-rising", "wide-falling"], ["tall-rising", "tall-falling"]][2 if wide else 1][1 if tilt == "rising" else 2]'
        why: The two variances have changed places. The first measures the spread across the page.
        tempts: The first row of a matrix is on top, which suggests height.
      tilt-ignored:
        value: '"wide-level" if wide else "tall-level"'
        title: Tilt left out
        why: A diagonal matrix describes a cloud with no tilt. This one leans, so its covariance is not zero.
        tempts: The two variances already show that the cloud is stretched.
        wrong: The cloud leans and is wider than it is tall, so its covariance matrix is diagonal.
        right: The cloud leans, so the entries off the diagonal are not zero.

figures:
  cloud:
    on: paper
    alt: A scatter plot of the points \each{p in points}{(\val{p[1]}, \val{p[2]})}{, }.
    x_label: \val{first}
    y_label: \val{second}
    equal_axes: true
    layers:
      - {mark: points, at: points}

check: shape_of_cloud
takeaway: The diagonal of a covariance matrix says how wide and how tall the cloud is, and the other entry says how it leans.
