title: Density of a rescaled source
level: computation
tags: [density]
nice: true
numbers: fractions

given:
  story:
    one_of:
      amplifier: {setting: An amplifier is fed a test voltage $s$}
      lever: {setting: A lever drives a pen from a small displacement $s$}
      microphone: {setting: A microphone picks up a single sound pressure $s$}
      gauge: {setting: A strain gauge responds to a load $s$}
  factor: {value: 'pick(1, -1) * integer(2, 8)', symbol: a}
  lower: {value: 'integer(-5, 5)', hidden: true}
  bounds: '[lower, lower + integer(1, 5)]'

assume:
  abs(factor) > 0: The factor must be a number other than zero, or the recording has no density.
  len(bounds) == 2 and bounds[1] < bounds[2]: The bounds must be two numbers, the smaller first.
require:
  - factor > 0 or sum(bounds) != 0    # or losing the flip would not show

text: |
  \val{setting}, which is uniform from $\val{bounds[1]}$ to $\val{bounds[2]}$.
  The recording is $x = as$, with $a = \val{factor}$.

steps:
  source_density:
    title: Density of the source
    say: The source spreads a probability of 1 evenly over its range.
    symbol: p_s
    formula: \frac{1}{s_{\max} - s_{\min}}
    value: 1 / (bounds[2] - bounds[1])
    mistakes:
      drop-normalizer:
        value: 1
        why: The source's density was taken to be 1. A uniform density is 1 divided by the width of its range.
  density:
    title: Density of the recording
    ask: Find the density $p_x(x)$ at a value that $x$ can take.
    hints: Find the height of the source's density. Then ask what stretching its range does to that height.
    significant: 3
    say: The same probability now covers $|a|$ times the width, so the height is divided by $|a|$.
    symbol: p_x
    value: 1 / abs(factor) * source_density
    valid: density > 0
    points: 2
    room: 3
    mistakes:
      drop-jacobian:
        value: source_density
        why: This is the source's own density. The range has been stretched, so divide by $|a|$ to keep the total at 1.
      inverted-determinant:
        value: abs(factor) * source_density
        title: Multiplied by the factor
        why: The density was multiplied by $|a|$. A wider range needs a lower density, so divide.
        tempts: The values are multiplied by $a$, so it seems that the density should be too.
      signed-determinant:
        value: 1 / factor * source_density
        title: Sign of the factor kept
        why: The sign of $a$ was kept. A density is never negative, so divide by $|a|$.
        tempts: In most examples the factor is positive.

  ends:
    show: false
    value: vec(factor * bounds[1], factor * bounds[2])
    mistakes:
      support-not-mapped:
        value: vec(abs(factor) * bounds[1], abs(factor) * bounds[2])
        when: factor < 0
      unmix-instead-of-mix:
        value: vec(bounds[1] / factor, bounds[2] / factor)
        why: The ends were divided by $a$. That goes from recordings to sources; here, multiply.
      range-shifted:
        value: vec(factor + bounds[1], factor + bounds[2])
        title: Factor added to the ends
        why: The factor was added to the ends, which only shifts the range. Multiply each end by it.
        tempts: A change of variable is often a shift.
  support:
    title: Range of the recording
    ask: Over which interval is $p_x$ not zero?
    hints:
      - Follow the two ends of the source's range through to the recording.
      - The ends are $a s_{\min}$ and $a s_{\max}$, with the lower one first.
      - Work out $\working{factor * bounds[1]}$ and $\working{factor * bounds[2]}$.
    kind: interval
    free_ends: true
    say: The ends of the source's range go to $\working{factor * bounds[1]}$ and $\working{factor * bounds[2]}$.\if{factor < 0}{ A negative factor reverses them, so put the lower one first.}
    symbol: '[x_{\min}, x_{\max}]'
    formula: none
    working: none
    value: sort(ends)
    valid: support[1] < support[2]
    confirm: Width times height is $\working{(support[2] - support[1]) * density == 1}$.
    points: 2
    room: 2
    mistakes:
      support-not-mapped: bounds

figures:
  densities:
    alt: Two rectangles of area 1, the density of the source and the density of the recording.
    x_label: Value
    y_label: Density
    layers:
      - {mark: path, stroke: dashed, at: 'zip(sort(join(bounds, bounds)), [0, 1, 1, 0] * source_density)', label: source}
      - {mark: path, at: 'zip(sort(join(support, support)), [0, 1, 1, 0] * density)', label: recording}

check: scaled_uniform
takeaway: Scaling by $a$ multiplies the width by $|a|$ and divides the height by $|a|$, so the area stays 1.\if{factor < 0}{ The minus sign only mirrors the range.}
