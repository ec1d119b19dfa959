title: Reading and using loadings
level: computation
tags: [scores, reconstruction, loadings]
nice: true

given:
  story:
    one_of:
      exam: {setting: A school standardizes the marks on the four parts of an exam, feature: part, heading: Part, record: student}
      seasons: {setting: A chain standardizes the sales of its shops in the four quarters of a year, feature: quarter, heading: Quarter, record: shop}
      wheels: {setting: A garage standardizes the wear on the four tyres of each car, feature: tyre, heading: Tyre, record: car}
      bands: {setting: An observatory standardizes the brightness of its stars in four colour bands, feature: band, heading: Band, record: star}
  contrasts: {value: 'shuffle([[1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]])', hidden: true}
  components:
    value: join(weighted([[[1, 1, 1, 1], contrasts[1]], [contrasts[1], [1, 1, 1, 1]]], [3, 1]), contrasts[2:3]) / 2
    symbol: U
  k: {value: 'pick(1, 2, 2)', once: true}
  all_scores:
    hidden: true
    value: '[pick(1, -1) * (decimal(0.6, 2.4, 0.2) if m <= k else decimal(0.2, 0.8, 0.2)) for m in range(len(components))]'
  point: {value: all_scores * components, symbol: x}

assume:
  len(components) == 4 and len(components[1]) == 4: Give four components as rows of four loadings each.
  components * transpose(components) == identity(4): The components must have length 1 and be at right angles. Write them exactly.
  k in range(4): Keep from 1 to 4 components.
  len(point) == 4: The point must have four entries.

text: |
  \val{setting}, and runs PCA. Each row of the table holds the loadings of one component, its weights on the four \val{feature}s.

  \table{components}{\val{heading}}{$u_1$}{$u_2$}{$u_3$}{$u_4$}

  One \val{record} has the standardized values $x = \val{point}$. Keep \if{k == 1}{only the first component}{the first \val{k} components}.

steps:
  kept: {show: false, value: 'components[1:k]'}
  scores:
    like: pca/score-reconstruct
    rename: {components: kept, centred: point}
    ask: Find the \val{record}'s \if{k == 1}{score on $u_1$}{scores on these components, in order}.
    hints: Weight each standardized value by its loading, and add.
    say: Standardized values are already centred, so a score is just the dot product with the loadings.
    formula: x^\top u_{\if{k == 1}{1}{m}}
    mistakes:
      unnormalized-eigenvector:
        value: '[dot(point, primitive(u)) for u in kept]'
        why: Only the signs of the loadings were used, which stretches the score. Keep the component at length 1.
      score-vs-projection: {value: scores * kept, plant: false}
      transposed-matrix: '[dot(point, u) for u in transpose(components)[1:k]]'
      score-averaged:
        value: '[dot(point, u) / 4 for u in kept]'
        title: Score averaged
        why: The weighted values were averaged. A score is their total, since the loadings already set the scale.
        tempts: A summary of four values sounds like an average.
  reconstruction:
    like: 'pca/score-reconstruct#projection'
    rename: {components: kept}
    title: Reconstruction
    ask: Rebuild the standardized values from \if{k == 1}{that score}{those scores}, as $\hat{x}$.
    hints: Multiply each kept component by its score. The mean of standardized data is zero.
    say: Go that far along \if{k == 1}{the}{each} component. The mean is zero, so there is nothing to add back.
    symbol: \hat{x}
    points: 2
    room: 3
    mistakes:
      unnormalized-eigenvector:
        value: sum([z * primitive(u) for z, u in zip(scores, kept)])
        why: Only the signs of the loadings were used, which stretches the reconstruction. Keep the component at length 1.
  residual:
    like: pca/score-reconstruct
    rename: {components: kept}
    also: []
    mistakes:
      residual-reversed: reconstruction - point
  squared_error:
    like: pca/score-reconstruct
    rename: {centred: point}
    confirm: The dropped scores are $\val{(components * point)[k + 1:] if k < 4 else 0}$, and their squares have the same total.

  pattern: {show: false, value: 'oriented(sign(components[2]))'}
  meaning:
    title: Meaning of the second component
    ask: What does a score on $u_2$ measure?
    when: 0 not in pattern and sum(pattern) in [0, 4]
    hints:
      - Look at the signs of the loadings.
      - Loadings of one sign add the features up. Opposite signs set one group against the other.
      - Here $u_2 = \val{components[2]}$.
    options:
      overall: The overall level of all four \val{feature}s.
      halves: The contrast of \val{feature}s 1 and 2 with 3 and 4.
      alternate: The contrast of \val{feature}s 1 and 3 with 2 and 4.
      ends: The contrast of \val{feature}s 1 and 4 with 2 and 3.
    say: |
      \if{meaning == "overall"}{All four loadings of $u_2$ have one sign, so its score rises when the \val{feature}s rise together.}{In $u_2$, \val{feature}s \each{j in where([s > 0 for s in pattern])}{\val{j}}{ and } have one sign and the other two the opposite, so its score is the gap between the pairs.}
    value: >
      "overall" if sum(pattern) == 4
      else "halves" if pattern[2] > 0 else "alternate" if pattern[3] > 0 else "ends"
    mistakes:
      loading-signs-ignored:
        value: '"overall"'
        title: Signs of the loadings ignored
        why: The signs matter. Features with opposite loadings pull the score in opposite directions, so it measures their difference.
        tempts: Every feature counts equally, as it does in an average.
        wrong: The loadings $(0.5, 0.5, -0.5, -0.5)$ measure the overall level.
        right: They measure the first two features against the last two.

check: rebuilt_from_loadings
takeaway: The signs of the loadings say what a component measures, and the scores that are dropped make up the error.
