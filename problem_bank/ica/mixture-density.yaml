title: Density of a mixed signal
level: computation
tags: [density, mixing]
nice: true

given:
  story:
    one_of:
      room: {setting: Two microphones each pick up two speakers.}
      scalp: {setting: Two electrodes each pick up two rhythms of the brain.}
      radio: {setting: Two antennas each receive two transmitters.}
      ground: {setting: Two seismometers each feel two machines.}
  source: {value: 'pick("uniform", "laplace", "exponential")', once: true}
  mixing:
    value: invertible_matrix(2, -4, 4, determinants=[2, 4, 5, 8, 10])
    symbol: A
  bounds:
    when: source == "uniform"
    value: pick([0, 1], [0, 2], [-1, 1], [-2, 2], [1, 3])
  outside: {value: 'source != "laplace" and integer(1, 4) == 1', hidden: true}
  sources:
    hidden: true
    value: source_values(source, outside, bounds if source == "uniform" else [0, 3])
  point: {value: mixing * sources, symbol: x}

assume:
  source in ["uniform", "laplace", "exponential"]: The source must be uniform, laplace or exponential.
  det(mixing) != 0: The mixing matrix is singular, so the recording has no density.
  len(bounds) == 2 and bounds[1] < bounds[2]: The bounds must be two numbers, the smaller first.
require:
  - mixing != transpose(mixing) and count([a == 0 for a in flatten(mixing)]) <= 1

text: |
  \val{setting} The recording is $x = As$, with
  $$A = \val{mixing}.$$
  The sources are independent, and each
  \if{source == "uniform"}{is uniform from $\val{bounds[1]}$ to $\val{bounds[2]}$.}\if{source == "laplace"}{has the Laplace density $p(s_j) = \frac{1}{2} e^{-|s_j|}$.}\if{source == "exponential"}{has the density $p(s_j) = e^{-s_j}$ for $s_j \ge 0$, and zero otherwise.}
  One recording is $x = \val{point}$.

steps:
  unmixing:
    title: Unmixing matrix
    say: To go back from the recording to the sources, invert the mixing matrix.
    symbol: W
    value: inverse(mixing)
    mistakes:
      transposed-matrix: transpose(adjugate(mixing)) / det(mixing)
      mix-instead-of-unmix: mixing
  unmixed:
    title: Sources
    ask: Which source values $s$ produced this recording?
    hints: Undo the mixing.
    say: Apply it to the recording.
    symbol: s
    value: unmixing * point
    confirm: Mixing again gives $As = \val{mixing * unmixed}$, the recording.
    points: 2
    mistakes:
      skip-unmixing: point
  abs_det_w:
    title: Change of area
    ask: Find $|\det W|$, where $W = A^{-1}$.
    hints: The determinant of an inverse is the reciprocal of the determinant.
    say: Mixing multiplies every area by $|\det A|$, so unmixing divides by it.
    symbol: '|\det W|'
    value: 1 / abs(det(mixing))
    also: abs(det(unmixing))
    valid: abs_det_w > 0
    room: 2
    mistakes:
      inverted-determinant: abs(det(mixing))
      signed-determinant: 1 / det(mixing)
  possible:
    show: false
    value: >
      all([bounds[1] <= s <= bounds[2] for s in unmixed]) if source == "uniform"
      else source == "laplace" or min(unmixed) >= 0
    mistakes:
      ignore-support: true
  source_density:
    title: Density of the sources
    say: |
      \if{possible}{The sources are independent, so their densities at $s$ multiply.}{One entry of $s$ lies where its source has no density, so this recording cannot occur.}
    symbol: p_s(s)
    formula: \prod_j p(s_j)
    value: >
      0 if not possible
      else product([1 / (bounds[2] - bounds[1]) for s in unmixed]) if source == "uniform"
      else product([1 / 2 * exp(-abs(s)) for s in unmixed]) if source == "laplace"
      else product([exp(-s) for s in unmixed])
    mistakes:
      drop-normalizer:
        value: product([exp(-abs(s)) for s in unmixed]) if source == "laplace" else 1
        when: possible and source != "exponential"
  density:
    title: Density of the recording
    ask: Find the density $p_x(x)$ at this recording.
    hints: Find the density of the sources that produced it, then correct for the change of area.
    significant: 3
    say: The same probability now covers a different area, so scale by $|\det W|$.
    symbol: p_x(x)
    value: source_density * abs_det_w
    valid: density >= 0
    points: 2
    mistakes:
      drop-jacobian: source_density
  log_density:
    title: Log-density
    ask: Find $\log p_x(x)$, using the natural logarithm.
    when: source == "laplace"
    hints: The logarithm turns the product into a sum, and undoes the exponential.
    say: The logarithm undoes the exponential.
    symbol: \log p_x(x)
    value: log(density)
    also: log(source_density) + log(abs_det_w)
    room: 2
    mistakes:
      log-base-ten: log10(density)

figures:
  support:
    when: source == "uniform" and len(mixing) == 2
    alt: The square of possible sources, the parallelogram that mixing makes of it, and the recording, which lies \if{possible}{inside}{outside} the parallelogram.
    x_label: $x_1$
    y_label: $x_2$
    equal_axes: true
    layers:
      - {mark: polygon, stroke: dashed, at: square(bounds), label: sources}
      - {mark: polygon, at: square(bounds) * transpose(mixing), label: mixed}
      - {mark: points, at: '[point]', label: recording}

check: density_of_mixture
takeaway: $p_x(x) = p_s(Wx) \, |\det W|$. Unmix, check that the sources are possible, then correct for the change of area.
