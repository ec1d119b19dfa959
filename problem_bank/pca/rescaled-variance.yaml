title: Variance after rescaling
level: concept
tags: [covariance, standardizing]
nice: true

given:
  story:
    one_of:
      amplifier: {setting: An amplifier multiplies its input by a fixed gain., before: input, after: output}
      rating: {setting: A league turns each raw score into a rating., before: raw score, after: rating}
      lever: {setting: A lever turns the movement of a probe into the movement of a pen., before: probe's position, after: pen's position}
      fund: {setting: A fund is built to follow a fixed multiple of a market index., before: index's return, after: fund's return}
  factor: {value: 'pick(1/2, 1/3, 1/4, 1/5, -1/2, 3/2, 2, -2, 3, -3, 4, 5, -5)', symbol: c}
  variance:
    # A multiple of what the factor divides by, so that the answer is a short decimal.
    value: decimal(1.1, 9.9, 0.1) * (1 / factor^2 if 0 < abs(factor) < 1 else 1)
    symbol: \operatorname{Var}(x)

assume:
  variance >= 0: A variance cannot be negative.

text: |
  \val{setting} If the \val{before} is $x$, the \val{after} is $y = cx$, with $c = \val{factor}$.
  The variance of $x$ is $\val{variance}$.

steps:
  scaled_variance:
    title: Variance of y = cx
    ask: Find the variance of $y$.
    hints: Think what happens to each deviation from the mean, and then to its square.
    say: Every deviation from the mean is multiplied by $c$, and a variance averages their squares.
    symbol: \operatorname{Var}(y)
    formula: c^2 \operatorname{Var}(x)
    value: factor^2 * variance
    valid: scaled_variance >= 0
    confirm: The standard deviation goes from $\dec{sqrt(variance)}$ to $\dec{sqrt(scaled_variance)}$, which is $|c|$ times as much.
    room: 2
    mistakes:
      variance-linear-in-scale: abs(factor) * variance
      sign-survives-squaring:
        value: -(factor^2) * variance
        when: factor < 0
        title: Negative variance
        why: The factor's sign was kept. Its square is positive, and flipping the data leaves their spread as it is.
        tempts: Without brackets, a calculator squares the number and then applies the minus.
      variance-unchanged:
        value: variance
        title: Variance left as it was
        why: Adding a constant leaves a variance alone. Multiplying by one stretches the spread too.
        tempts: A shift and a change of scale both feel like mere relabelling.
      inverted-ratio:
        value: variance / factor^2
        when: factor != 0
        why: The variance was divided by $c^2$. The data are multiplied by $c$, so the variance is multiplied by $c^2$.
        tempts: Standardizing divides by the scale, so dividing feels familiar.
      whole-product-squared:
        value: (factor * variance)^2
        title: Variance squared too
        why: Only the factor is squared. The variance is already in squared units.
        tempts: The rule is remembered as "multiply, then square".

check: variance_of_multiple
takeaway: Rescaling by $c$ multiplies a variance by $c^2$\if{factor < 0}{, whatever its sign}. That is why PCA fixes the length of its weights.
