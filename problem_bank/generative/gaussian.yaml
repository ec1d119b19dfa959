title: Scoring and sampling with a Gaussian model
level: computation
tags: [density, sampling]
nice: true

given:
  story:
    one_of:
      commute: {quantity: 'the length of a bus journey, in minutes'}
      eggs: {quantity: 'the mass of an egg, in grams'}
      noise: {quantity: 'the noise in an office, in decibels'}
      fish: {quantity: 'the length of a trout, in centimetres'}
  mean: {value: 'integer(35, 70)', symbol: \mu}
  std: {value: 'integer(2, 8)', symbol: \sigma}
  point: {value: 'mean + std * weighted([-2, -1, 0, 1, 2], [3, 3, 1, 3, 3])', symbol: x}
  tabulated: {value: '[0.025, 0.0668, 0.1587, 0.3085, 0.6915, 0.8413, 0.9332, 0.975]'}
  draw: {value: pick(tabulated), symbol: u}

assume:
  std > 0: The standard deviation must be positive.
  0 < min(tabulated) and max(tabulated) < 1: The table's probabilities lie strictly between 0 and 1.
  0 < draw < 1 and draw != 0.5: The draw lies strictly between 0 and 1, and is not 0.5, which just returns the mean.
require:
  - sample != point

text: |
  A generative model for \val{quantity}, is the Gaussian with mean $\mu = \val{mean}$ and standard deviation $\sigma = \val{std}$.
  Here $\Phi$ is the standard normal distribution function; take values of its inverse from this table.

  | $u$ |\each{u in levels}{ $\val{u}$ |}
  |:--|\each{u in levels}{--:|}
  | $\Phi^{-1}(u)$ |\each{u in levels}{ $\val{table_quantile(u)}$ |}

steps:
  levels: {show: false, nice: false, value: 'sort(join([u for u in tabulated if u != draw], [draw]))'}
  standardized:
    title: Standardized value
    say: Measure how far the value is from the mean, in standard deviations.
    symbol: z
    value: (point - mean) / std
    mistakes:
      variance-for-std: (point - mean) / std^2
  density:
    title: Density
    ask: Find the model's density $p(x)$ at $x = \val{point}$.
    hints: Standardize the value, and find the height of the bell there. A wider bell must be lower.
    significant: 3
    say: The exponential gives the shape of the bell, and the divisor makes its area 1.
    symbol: p(x)
    formula: \frac{e^{-z^2/2}}{\sigma \sqrt{2\pi}}
    value: exp(-standardized^2 / 2) / (std * sqrt(2 * pi))
    valid: density > 0
    confirm: The standard normal density at $\val{standardized}$ is about $\dec{normal_pdf(standardized)}$, and this bell is $\val{std}$ times as wide, so divide by $\val{std}$.
    points: 2
    room: 4
    mistakes:
      drop-normalizer: exp(-standardized^2 / 2)
      standard-density-unscaled:
        value: exp(-standardized^2 / 2) / sqrt(2 * pi)
        title: Density not divided by σ
        why: This is the density of $z$. The bell of $x$ is $\sigma$ times as wide, so its height is divided by $\sigma$.
        tempts: For probabilities, standardizing is all it takes.
      half-lost-in-exponent:
        value: exp(-standardized^2) / (std * sqrt(2 * pi))
        title: Half missing from the exponent
        why: The exponent is $-z^2/2$, not $-z^2$.
        tempts: The curve $e^{-z^2}$ is a bell too.
  quantile:
    title: Standard normal value
    say: The table gives the standard normal value that has the share $u$ of the probability below it.
    symbol: \Phi^{-1}(u)
    formula: none
    working: none
    value: table_quantile(draw)
    mistakes:
      skip-inverse-cdf: draw
      wrong-tail:
        value: table_quantile(1 - draw)
        title: Wrong tail
        why: This is the value with the share $u$ above it. The distribution function counts the probability below.
        tempts: Many printed tables give the upper tail.
  sample:
    title: Sample from a uniform draw u
    ask: A random number generator, uniform between 0 and 1, returns $u = \val{draw}$. Which sample does the model make from it by inverting its distribution function?
    hints: Turn the uniform number into a standard normal one. Then give it the model's spread and centre.
    say: Stretch it by the standard deviation, and shift it to the mean.
    symbol: x_{\text{new}}
    formula: \mu + \sigma \, \Phi^{-1}(u)
    value: mean + std * quantile
    confirm: Going back, $\Phi(\val{quantile}) \approx \val{round(normal_cdf(quantile), 4)}$, which matches the draw.
    points: 2
    room: 3
    mistakes:
      variance-for-std: mean + std^2 * quantile
      forget-mean-back: std * quantile

figures:
  bell:
    alt: The model's density, with its height at \val{point} marked, and a line at the sample \val{sample}.
    x_label: $x$
    y_label: Density
    layers:
      - {mark: path, at: '[mean + std * t, normal_pdf(t) / std]', over: '[-3.5, 3.5]', label: model}
      - {mark: points, at: '[[point, density]]', label: scored value}
      - {mark: path, stroke: dashed, at: '[[sample, 0], [sample, normal_pdf(quantile) / std]]', label: sample}

check: gaussian_model
takeaway: A generative model can score a value and make a new one. The score is a density, not a probability; only areas under the curve are probabilities.
