title: Regression on principal component scores
level: interleaved
tags: [scores, regression]
nice: true

given:
  story:
    one_of:
      final: {setting: A lecturer predicts the final mark from the first two components of the coursework., unit: student, heading: Student, outcome: Final mark}
      harvest: {setting: A grower predicts the harvest from the first two components of the weather., unit: year, heading: Year, outcome: Harvest}
      rent: {setting: An agent predicts the rent from the first two components of a flat's dimensions., unit: flat, heading: Flat, outcome: Rent}
      alloy: {setting: A foundry predicts hardness from the first two components of an alloy's recipe., unit: sample, heading: Sample, outcome: Hardness}
  z1: sort(orthogonal_contrast(5, 5))
  z2: orthogonal_contrast(len(z1), 3, [z1])
  response:
    value: >
      integer(-10, 10, nonzero=true) / 2 * z1 + integer(-12, 12, nonzero=true) / 2 * z2
      + orthogonal_contrast(len(z1), 4, [z1, z2])
    symbol: y

assume:
  sum(z1) == 0 and dot(z1, z1) > 0: The scores z1 must total zero, and not all be zero.
  len(z2) == len(z1) and sum(z2) == 0 and dot(z2, z2) > 0 and dot(z1, z2) == 0: The scores z2 must total zero, not all be zero, and be orthogonal to z1.
  len(response) == len(z1): Give one response for each score.
require:
  - dot(z1, z1) > dot(z2, z2)
  - response != betas * [z1, z2]    # a perfect fit could be read off the table

text: |
  \val{setting} These are the scores and the \if{sum(response) == 0}{centred }response for $n = \val{len(z1)}$ \val{unit}s.

  \table{[z1, z2, response]}{\val{heading}}{Score $z_1$}{Score $z_2$}{\val{outcome}, $y$}

  Dividing by $\if{ddof == 0}{n}{n - 1}$, the scores have the variances $\lambda_1 = \val{var(z1, ddof)}$ and $\lambda_2 = \val{var(z2, ddof)}$.
  Fit by least squares\if{sum(response) == 0}{; no intercept is needed}{, with an intercept}.

steps:
  divisor: {show: false, value: len(z1) - ddof}
  products1:
    title: Sum of products
    say: The scores are centred, so a slope needs only two sums. The first is of products with the response.
    symbol: z_1^\top y
    formula: none
    value: dot(z1, response)
  squares1:
    title: Sum of squares
    say: The second is of the squared scores.
    symbol: z_1^\top z_1
    formula: none
    value: sum([z^2 for z in z1])
    mistakes:
      no-divisor:
        value: sum([z^2 for z in z1]) / divisor
        title: Variance for a sum of squares
        why: A sum of products was divided by a variance. Either divide it by the sum of squares, or average it first.
        tempts: A slope is a covariance over a variance, and the variance is given.
      regression-reversed: sum([y^2 for y in response])
      length-not-squared: norm(z1)
  beta_single:
    title: Slope on the first score
    ask: Regress $y$ on $z_1$ alone, and give the slope $b$.
    hints: Compare how the score and the response vary together with how the score varies alone.
    say: The slope is their ratio.
    symbol: b
    formula: \frac{z_1^\top y}{z_1^\top z_1}
    value: products1 / squares1
    points: 2
    room: 4

  products2:
    like: '#products1'
    rename: {z1: z2}
    say: With both scores there are two normal equations. Their cross term is $z_1^\top z_2 = \val{dot(z1, z2)}$, so each can be solved alone. Total the products for $z_2$.
    symbol: z_2^\top y
  squares2: {like: '#squares1', rename: {z1: z2}, say: Then its squares., symbol: z_2^\top z_2}
  betas:
    title: Coefficients on both scores
    ask: Regress $y$ on $z_1$ and $z_2$ together, and give the coefficients $(\beta_1, \beta_2)$.
    hints: Write down the normal equations, and work out the term that links the two scores before solving them.
    say: Each coefficient is its own ratio.
    symbol: (\beta_1, \beta_2)
    formula: \left( \frac{z_1^\top y}{z_1^\top z_1}, \frac{z_2^\top y}{z_2^\top z_2} \right)
    value: vec(products1 / squares1, products2 / squares2)
    also: vec(beta_single, products2 / squares2)
    confirm: The residuals are $\val{response - mean(response) - betas * [z1, z2]}$, which are orthogonal to both scores.
    points: 3
    room: 5
    mistakes:
      coefficients-must-change: vec(products1, products2) / (squares1 + squares2)
  changes:
    title: The first coefficient changes
    ask: 'True or false: with more \val{unit}s and PCA run afresh, adding $z_2$ to the regression could change the coefficient of $z_1$.'
    hints:
      - Think what has to be true of two predictors for one to take over part of the other's work.
      - The normal equations are linked only through $z_1^\top z_2$.
      - Here $z_1^\top z_2 = \working{dot(z1, z2)}$. Is that an accident?
    say: Scores on different components are orthogonal in any data that PCA was run on, so the normal equations always separate.
    value: dot(z1, z2) != 0
    mistakes:
      coefficients-must-change: true

check: regression_on_scores
takeaway: Scores are uncorrelated, so components can enter or leave a regression without moving the other coefficients.
