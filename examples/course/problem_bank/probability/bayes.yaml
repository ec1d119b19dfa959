title: A positive test
given:
  prior: {value: 'decimal(0.02, 0.2, 0.02)', symbol: \P(D)}
  hit: {value: 'decimal(0.7, 0.95, 0.05)', symbol: \P(T \mid D)}
  alarm: {value: 'decimal(0.05, 0.3, 0.05)', symbol: '\P(T \mid \bar{D})'}
text: |
  A part is defective ($D$) with probability \val{prior}. A test flags it ($T$) with probability
  \val{hit} if it is defective, and \val{alarm} if it is not.
steps:
  both:
    say: One way to be flagged is to be defective and caught.
    symbol: \P(D \cap T)
    value: hit * prior
  flagged:
    ask: What is the probability that a part is flagged?
    say: The other way is to be sound and flagged in error.
    symbol: \P(T)
    value: both + alarm * (1 - prior)
    valid: 0 < flagged <= 1
    mistakes:
      false-alarms-forgotten: {value: both, why: Sound parts are sometimes flagged too.}
      rate-not-weighted: {value: both + alarm, why: Weight the false alarms by the share of sound parts.}
  posterior:
    ask: A part is flagged. What is the probability that it is defective?
    say: By Bayes' rule, take the defective parts' share of all that are flagged.
    symbol: \P(D \mid T)
    value: both / flagged
    valid: 0 < posterior <= 1
    points: 2
    mistakes:
      condition-reversed: {value: hit, why: 'This is $\P(T \mid D)$, and the question reverses the condition.'}
takeaway: When a fault is rare, even a good test raises mostly false alarms.
