title: Which pair of directions CCA prefers
level: computation
tags: [cca, covariance]
nice: true

given:
  story:
    one_of:
      clips: {things: video clips, heading: Clip, first: Sound, second: Picture}
      patients: {things: patients, heading: Patient, first: Scan, second: Blood}
      fields: {things: fields, heading: Field, first: Soil, second: Crop}
      products: {things: products, heading: Product, first: Photo, second: Text}
  # The projections are drawn first, and the views are solved for.
  projections: {value: 'rival_projections(misleading=pick(true, true, false))', hidden: true}
  along_a: {value: 'pick([[1, 1], [1, 0]], [[1, -1], [0, 1]], [[0, 1], [1, 1]], [[1, 0], [1, -1]], [[1, 1], [2, 1]], [[1, 2], [1, 1]])', hidden: true}
  along_b: {like: '#along_a'}
  view_a: transpose(inverse(along_a) * [p[1] for p in projections])
  view_b: transpose(inverse(along_b) * [p[2] for p in projections])
  pairs: zip(along_a, along_b)

assume:
  len(view_a) == len(view_b) >= 3 and len(transpose(view_a)) <= 4 and len(transpose(view_b)) <= 4: Both views need a row for each of the same three or more records, and up to four features.
  len(pairs) >= 2 and all([len(p) == 2 and len(p[1]) == len(view_a[1]) and len(p[2]) == len(view_b[1]) for p in pairs]): Give two or more pairs, each a direction for the first view and one for the second, such as [[1, 0], [1, 1]].
  min(variances_a) > 0 and min(variances_b) > 0: A projection is constant, so it has no correlation.
  count([r == max(correlations) for r in correlations]) == 1: The best pairs tie.
require:
  - max(abs(flatten([view_a, view_b]))) <= 14 and distinct(view_a) and distinct(view_b)

text: |
  Canonical correlation analysis (CCA) is applied to two views of the same $n = \val{len(view_a)}$ \val{things}.\if{is_centred}{ Every feature has mean 0.}

  \table{transpose(view_a)}{\val{heading}}{\val{first} $x_1$}{\val{first} $x_2$}{\val{first} $x_3$}{\val{first} $x_4$}

  \table{transpose(view_b)}{\val{heading}}{\val{second} $y_1$}{\val{second} $y_2$}{\val{second} $y_3$}{\val{second} $y_4$}

  A pair of directions $a, b$ gives each record the projections $s = a^\top x$ and $t = b^\top y$. Use the directions as they stand:
  \each{i in range(len(pairs))}{pair \val{i} is $a = \val{pairs[i][1]}$, $b = \val{pairs[i][2]}$}{; }.
  Divide by $\if{ddof == 0}{n}{n - 1}$ in variances and covariances.

steps:
  is_centred: {show: false, value: 'not any([m != 0 for m in join(sum(view_a), sum(view_b))])'}
  scores_a:
    title: Projections of the first view
    say: Project the \if{not is_centred}{centred }first view, with one row for each pair.
    symbol: s
    formula: none
    working: none
    value: '[(view_a - mean(view_a)) * p[1] for p in pairs]'
  scores_b:
    like: '#scores_a'
    title: Projections of the second view
    say: Do the same for the second view.
    symbol: t
    value: '[(view_b - mean(view_b)) * p[2] for p in pairs]'
  divisor:
    like: pca/two-by-two
    rename: {points: view_a}
    # Planted, a wrong divisor would show in two lines and count in only one.
    mistakes:
      divisor-n-minus-1: {value: len(view_a) - 1, when: ddof == 0, plant: false}
      divisor-n: {value: len(view_a), when: ddof == 1, plant: false}
  products:
    title: Sums of products
    say: For each pair, multiply the two projections record by record, and add.
    symbol: \sum_i s_i t_i
    formula: none
    working: none
    value: '[dot(s, t) for s, t in zip(scores_a, scores_b)]'
  covariances:
    title: Covariances
    ask: For each pair in order, find the covariance of $s$ and $t$.
    hints: Project every record in both views. Then average the products of the centred projections.
    kind: list
    say: The projections have mean 0, so dividing gives the covariances.
    symbol: \operatorname{Cov}(s, t)
    formula: \frac{1}{\if{ddof == 0}{n}{n - 1}} \sum_i s_i t_i
    value: '[total / divisor for total in products]'
    points: 3
    room: 7
    mistakes:
      no-divisor:
        value: products
        title: Sum of products for a covariance
        why: These are sums of products. A covariance is an average, so divide.
      squared-for-crossed:
        value: '[dot(s, s) / divisor for s in scores_a]'
        title: Variance for the covariance
        why: This is the variance of $s$ alone. The covariance multiplies each $s$ by the $t$ of the same record.
        tempts: In PCA a projection is only ever multiplied by itself.
  variances_a:
    title: Variances in the first view
    say: A correlation also needs the spread of each projection.
    symbol: \operatorname{Var}(s)
    formula: \frac{1}{\if{ddof == 0}{n}{n - 1}} \sum_i s_i^2
    value: '[total / divisor for total in [dot(s, s) for s in scores_a]]'
  variances_b:
    like: '#variances_a'
    rename: {scores_a: scores_b}
    title: Variances in the second view
    say: Likewise in the second view.
    symbol: \operatorname{Var}(t)
    formula: \frac{1}{\if{ddof == 0}{n}{n - 1}} \sum_i t_i^2
  correlations:
    title: Correlations
    ask: For each pair in order, find the correlation of $s$ and $t$.
    hints: Take the scale of both projections out of the covariance.
    kind: list
    say: Dividing by both standard deviations removes the scale.
    symbol: \rho
    formula: \frac{\operatorname{Cov}(s, t)}{\sqrt{\operatorname{Var}(s) \operatorname{Var}(t)}}
    value: '[c / sqrt(a * b) for c, a, b in zip(covariances, variances_a, variances_b)]'
    valid: max(abs(correlations)) <= 1
    confirm: A correlation is the cosine of the angle between the centred lists. For pair 1 that is $\val{products[1]} / \sqrt{\val{dot(scores_a[1], scores_a[1])} \cdot \val{dot(scores_b[1], scores_b[1])}}$, which is $\val{products[1] / (norm(scores_a[1]) * norm(scores_b[1]))}$.
    points: 3
    room: 6
    mistakes:
      covariance-for-correlation: covariances
      correlation-by-variances: '[c / (a * b) for c, a, b in zip(covariances, variances_a, variances_b)]'
      slope-for-correlation:
        value: '[c / a for c, a in zip(covariances, variances_a)]'
        title: Regression slope for the correlation
        why: Dividing by the variance of $s$ gives the slope of $t$ on $s$. A correlation divides by both standard deviations.
        tempts: The two agree when the spreads are equal.
  best:
    title: Preferred pair
    ask: Which of these pairs does CCA rank highest?
    hints:
      - The ranking should not change if a direction is merely made longer.
      - Take the pair with the largest $\rho$.
      - Compare $\val{correlations}$.
    numbered_options: {count: len(pairs), text: 'Pair \val{number}'}
    say: Pair \val{best} has the highest correlation\if{argmax(covariances) != best}{, although pair \val{argmax(covariances)} has the highest covariance}.
    value: argmax(correlations)
    mistakes:
      covariance-for-correlation: argmax(covariances)
  objective:
    title: Objective
    ask: Over all directions $a$ and $b$, what does CCA maximize?
    hints:
      - Think what CCA is for, and what should have no effect on it.
      - It looks for what the two views share, whatever their units.
      - Ask which of these stays the same when $a$ is doubled.
    options:
      correlation: The correlation of $s$ and $t$.
      covariance: The covariance of $s$ and $t$.
      variance: The variance of $s + t$.
      spread: The product of the two variances.
    say: CCA looks for what the views share, in any units. Of these, only the correlation ignores the lengths of $a$ and $b$.
    value: '"correlation"'
    mistakes:
      covariance-for-correlation:
        value: '"covariance"'
        wrong: CCA maximizes $\operatorname{Cov}(s, t)$.
        right: CCA maximizes $\operatorname{Corr}(s, t)$.

check: correlation_of_views
takeaway: PCA looks for spread within one view. CCA looks for agreement between two, and a larger scale earns nothing.
