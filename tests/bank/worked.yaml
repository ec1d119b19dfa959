# The course's worked examples, with exact answers as SymPy reads them. Angles are in degrees,
# covariances divide by n, and a direction has its first nonzero entry positive.

- name: five-students
  family: pca/two-by-two
  given:
    points:
    - [9, 10]
    - [11, 11]
    - [11, 16]
    - [13, 17]
    - [16, 16]
  expect:
    mean: ['12', '14']
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    eigenvalues: ['12', '2']
    u1: [3/5, 4/5]
    scores: ['-5', '-3', '1', '3', '4']
    pve1: 6/7

- name: four-points-fully-worked
  family: pca/two-by-two
  given:
    points:
    - [2, 1]
    - [4, 3]
    - [6, 5]
    - [8, 3]
  expect:
    mean: ['5', '3']
    covariance:
    - ['5', '2']
    - ['2', '2']
    eigenvalues: ['6', '1']
    u1: [2*sqrt(5)/5, sqrt(5)/5]
    scores: [-8*sqrt(5)/5, -2*sqrt(5)/5, 4*sqrt(5)/5, 6*sqrt(5)/5]
    pve1: 6/7

- name: four-points-bare
  family: pca/two-by-two
  given:
    points:
    - [1, 3]
    - [3, 5]
    - [5, 9]
    - [7, 7]
  expect:
    mean: ['4', '6']
    covariance:
    - ['5', '4']
    - ['4', '5']
    eigenvalues: ['9', '1']
    u1: [sqrt(2)/2, sqrt(2)/2]
    scores: [-3*sqrt(2), -sqrt(2), 2*sqrt(2), 2*sqrt(2)]
    pve1: 9/10

- name: tiny-mirrored-dataset
  family: pca/two-by-two
  given:
    points:
    - [2, 1]
    - [1, 2]
    - [-1, -2]
    - [-2, -1]
  expect:
    mean: ['0', '0']
    covariance:
    - [5/2, '2']
    - ['2', 5/2]
    eigenvalues: [9/2, 1/2]
    u1: [sqrt(2)/2, sqrt(2)/2]
    scores: [3*sqrt(2)/2, 3*sqrt(2)/2, -3*sqrt(2)/2, -3*sqrt(2)/2]
    pve1: 9/10

- name: buried-error-correct-values
  family: pca/buried-error
  given:
    points:
    - [5, 3]
    - [9, 3]
    - [11, 7]
    - [15, 7]
  expect:
    mean: ['10', '5']
    covariance:
    - ['13', '6']
    - ['6', '4']
    eigenvalues: ['16', '1']
    u1: [2*sqrt(5)/5, sqrt(5)/5]
    score1: -12*sqrt(5)/5
    pve1: 16/17

- name: buried-error-two-planted
  family: pca/buried-error
  given:
    points:
    - [5, 3]
    - [9, 3]
    - [11, 7]
    - [15, 7]
    errors: [eigenvector-sign-slip, score-uncentered]
  expect:
    wrong_steps: ['4', '5']
    mean: ['10', '5']
    covariance:
    - ['13', '6']
    - ['6', '4']
    eigenvalues: ['16', '1']
    u1: [2*sqrt(5)/5, sqrt(5)/5]
    score1: -12*sqrt(5)/5
    pve1: 16/17

- name: three-sensors-block
  family: pca/block-three-by-three
  given:
    covariance:
    - [3, 2, 0]
    - [2, 3, 0]
    - [0, 0, 4]
  expect:
    eigenvalues: ['5', '4', '1']
    u1: [sqrt(2)/2, sqrt(2)/2, '0']
    u2: ['0', '0', '1']
    u3: [sqrt(2)/2, -sqrt(2)/2, '0']
    pve1: 1/2

- name: four-exam-parts-target-90
  family: pca/choose-k
  given:
    eigenvalues: [12/5, 1, 2/5, 1/5]
    target: 9/10
  expect:
    pve: [3/5, 1/4, 1/10, 1/20]
    cumulative: [3/5, 17/20, 19/20, '1']
    k: '3'
    discarded: 1/5

- name: six-channels-exact-hit
  family: pca/choose-k
  given:
    eigenvalues: [27/10, 3/2, 9/10, 1/2, 3/10, 1/10]
    target: 17/20
  expect:
    pve: [9/20, 1/4, 3/20, 1/12, 1/20, 1/60]
    cumulative: [9/20, 7/10, 17/20, 14/15, 59/60, '1']
    k: '3'
    discarded: 9/10

- name: tiny-dataset-exact-hit
  family: pca/choose-k
  given:
    eigenvalues: [9/2, 1/2]
    target: 9/10
  expect:
    pve: [9/10, 1/10]
    cumulative: [9/10, '1']
    k: '1'
    discarded: 1/2

- name: three-sensors-exam
  family: pca/sensors-exam
  given:
    points:
    - [13, 21, 7]
    - [11, 23, 3]
    - [9, 17, 3]
    - [7, 19, 7]
    target: 4/5
    reading: 1
    output:
    - [0, 0, -2]
    - [1, 0, 0]
    - [0, 1/2, 0]
  expect:
    mean: ['10', '20', '5']
    covariance:
    - ['5', '3', '0']
    - ['3', '5', '0']
    - ['0', '0', '4']
    eigenvalues: ['8', '4', '2']
    u1: [sqrt(2)/2, sqrt(2)/2, '0']
    u2: ['0', '0', '1']
    u3: [sqrt(2)/2, -sqrt(2)/2, '0']
    pve1: 4/7
    k: '2'
    scores: [2*sqrt(2), '2']
    reconstruction: ['12', '22', '7']
    ica_failed: false

- name: five-students-eigen
  family: pca/covariance-eigen
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
  expect:
    eigenvalues: ['12', '2']
    u1: [3/5, 4/5]
    u2: [4/5, -3/5]
    pve1: 6/7

- name: diagonal-checkpoint
  family: pca/covariance-eigen
  given:
    covariance:
    - [4, 0]
    - [0, 9]
  expect:
    eigenvalues: ['9', '4']
    u1: ['0', '1']
    u2: ['1', '0']
    pve1: 9/13

- name: equal-diagonal-give-reasons
  family: pca/covariance-eigen
  given:
    covariance:
    - [3, 1]
    - [1, 3]
    point: [2, 0]
  expect:
    eigenvalues: ['4', '2']
    u1: [sqrt(2)/2, sqrt(2)/2]
    u2: [sqrt(2)/2, -sqrt(2)/2]
    pve1: 2/3
    score: sqrt(2)

- name: along-plain-sum
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [1, 1]
  expect: {raw_variance: 118/5, variance: 59/5, best: '12', angle: '45'}

- name: along-average
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [1/2, 1/2]
  expect: {raw_variance: 59/10, variance: 59/5, best: '12', angle: '45'}

- name: along-second-quiz-only
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [0, 1]
  expect: {raw_variance: 42/5, variance: 42/5, best: '12', angle: '90'}

- name: along-first-quiz-only
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [1, 0]
  expect: {raw_variance: 28/5, variance: 28/5, best: '12', angle: '0'}

- name: along-best-weights
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [3/5, 4/5]
  expect: {raw_variance: '12', variance: '12', best: '12', angle: 180*atan(4/3)/pi}

- name: along-worst-weights
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [-4/5, 3/5]
  expect: {raw_variance: '2', variance: '2', best: '12', angle: -180*atan(3/4)/pi + 180}

- name: along-swapped-weights
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [4/5, 3/5]
  expect: {raw_variance: 1402/125, variance: 1402/125, best: '12', angle: 180*atan(3/4)/pi}

- name: along-least-squares-line
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [7, 6]
  expect: {raw_variance: '980', variance: 196/17, best: '12', angle: 180*atan(6/7)/pi}

- name: along-reverse-least-squares-line
  family: pca/variance-along
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    weights: [4, 7]
  expect: {raw_variance: '770', variance: 154/13, best: '12', angle: 180*atan(7/4)/pi}

- name: along-all-ones-three-sensors
  family: pca/variance-along
  given:
    covariance:
    - [3, 2, 0]
    - [2, 3, 0]
    - [0, 0, 4]
    weights: [1, 1, 1]
  expect: {raw_variance: '14', variance: 14/3, best: '5'}

- name: variance-of-the-average
  family: pca/rescaled-variance
  given: {variance: 118/5, factor: 1/2}
  expect: {scaled_variance: 59/10}

- name: five-students-turning-angle
  family: pca/best-angle
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    angles: [0, 30, 90]
  expect:
    coefficients: ['7', -7/5, 24/5]
    variances: [28/5, 12*sqrt(3)/5 + 63/10, 42/5]
    angle: 180*atan(4/3)/pi
    max_variance: '12'
    min_angle: 180*atan(4/3)/pi + 90
    min_variance: '2'

- name: verify-first-eigenvector
  family: pca/verify-eigenvector
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    vector: [3, 4]
  expect:
    product: ['36', '48']
    is_eigenvector: true
    eigenvalue: '12'
    other_eigenvalue: '2'

- name: verify-second-eigenvector
  family: pca/verify-eigenvector
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    vector: [4, -3]
  expect:
    product: ['8', '-6']
    is_eigenvector: true
    eigenvalue: '2'
    other_eigenvalue: '12'

- name: verify-unit-eigenvector
  family: pca/verify-eigenvector
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    vector: [3/5, 4/5]
  expect:
    product: [36/5, 48/5]
    is_eigenvector: true
    eigenvalue: '12'
    other_eigenvalue: '2'

- name: five-students-three-lines
  family: pca/regression-vs-pca
  given:
    points:
    - [-3, -4]
    - [-1, -3]
    - [-1, 2]
    - [1, 3]
    - [4, 2]
  expect:
    ls_slope: 6/7
    reverse_slope: 7/4
    pca_slope: 4/3
    r_squared: 24/49
    vertical_misses: [30/7, 50/9]
    perpendicular_misses: [42/17, '2']

- name: five-students-deflation
  family: pca/deflation
  given:
    points:
    - [-3, -4]
    - [-1, -3]
    - [-1, 2]
    - [1, 3]
    - [4, 2]
  expect:
    deflated:
    - ['0', '0']
    - [4/5, -3/5]
    - [-8/5, 6/5]
    - [-4/5, 3/5]
    - [8/5, -6/5]
    deflated_covariance:
    - [32/25, -24/25]
    - [-24/25, 18/25]
    u2: [4/5, -3/5]
    lambda2: '2'

- name: rebuild-student-1
  family: pca/score-reconstruct
  given:
    mean: [12, 14]
    components:
    - [3/5, 4/5]
    point: [9, 10]
  expect:
    scores: ['-5']
    reconstruction: ['9', '10']
    residual: ['0', '0']
    squared_error: '0'

- name: rebuild-student-2
  family: pca/score-reconstruct
  given:
    mean: [12, 14]
    components:
    - [3/5, 4/5]
    point: [11, 11]
  expect:
    scores: ['-3']
    reconstruction: [51/5, 58/5]
    residual: [4/5, -3/5]
    squared_error: '1'

- name: rebuild-student-3
  family: pca/score-reconstruct
  given:
    mean: [12, 14]
    components:
    - [3/5, 4/5]
    point: [11, 16]
  expect:
    scores: ['1']
    reconstruction: [63/5, 74/5]
    residual: [-8/5, 6/5]
    squared_error: '4'

- name: rebuild-student-4
  family: pca/score-reconstruct
  given:
    mean: [12, 14]
    components:
    - [3/5, 4/5]
    point: [13, 17]
  expect:
    scores: ['3']
    reconstruction: [69/5, 82/5]
    residual: [-4/5, 3/5]
    squared_error: '1'

- name: rebuild-student-5
  family: pca/score-reconstruct
  given:
    mean: [12, 14]
    components:
    - [3/5, 4/5]
    point: [16, 16]
  expect:
    scores: ['4']
    reconstruction: [72/5, 86/5]
    residual: [8/5, -6/5]
    squared_error: '4'

- name: rebuild-new-student
  family: pca/score-reconstruct
  given:
    mean: [12, 14]
    components:
    - [3/5, 4/5]
    point: [13, 15]
  expect:
    scores: [7/5]
    reconstruction: [321/25, 378/25]
    residual: [4/25, -3/25]
    squared_error: 1/25

- name: tiny-projection-a
  family: pca/score-reconstruct
  given:
    mean: [0, 0]
    components:
    - [sqrt(2)/2, sqrt(2)/2]
    point: [2, 1]
  expect:
    scores: [3*sqrt(2)/2]
    reconstruction: [3/2, 3/2]
    residual: [1/2, -1/2]
    squared_error: 1/2

- name: tiny-projection-b
  family: pca/score-reconstruct
  given:
    mean: [0, 0]
    components:
    - [sqrt(2)/2, sqrt(2)/2]
    point: [-1, -2]
  expect:
    scores: [-3*sqrt(2)/2]
    reconstruction: [-3/2, -3/2]
    residual: [1/2, -1/2]
    squared_error: 1/2

- name: exam-parts-two-components
  family: pca/loadings
  given:
    components:
    - [1/2, 1/2, 1/2, 1/2]
    - [1/2, 1/2, -1/2, -1/2]
    - [1/2, -1/2, 1/2, -1/2]
    - [1/2, -1/2, -1/2, 1/2]
    point: [6/5, 4/5, -2/5, 0]
    k: 2
  expect:
    scores: [4/5, 6/5]
    reconstruction: ['1', '1', -1/5, -1/5]
    residual: [1/5, -1/5, -1/5, 1/5]
    squared_error: 4/25

- name: exam-parts-one-component
  family: pca/loadings
  given:
    components:
    - [1/2, 1/2, 1/2, 1/2]
    - [1/2, 1/2, -1/2, -1/2]
    - [1/2, -1/2, 1/2, -1/2]
    - [1/2, -1/2, -1/2, 1/2]
    point: [3/5, 1, -1/5, 1/5]
    k: 1
  expect:
    scores: [4/5]
    reconstruction: [2/5, 2/5, 2/5, 2/5]
    residual: [1/5, 3/5, -3/5, -1/5]
    squared_error: 4/5

- name: second-quiz-in-percent
  family: pca/standardize
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    factors: [1, 5]
  expect:
    scaled_covariance:
    - [28/5, '24']
    - ['24', '210']
    eigenvalues: [sqrt(275521)/5 + 539/5, 539/5 - sqrt(275521)/5]
    u1: [sqrt(551042)*sqrt(275521 - 511*sqrt(275521))/551042, sqrt(551042)*sqrt(511*sqrt(275521) + 275521)/551042]
    angle: 180*atan(511/120 + sqrt(275521)/120)/pi
    pve1: sqrt(275521)/1078 + 1/2
    correlation: 2*sqrt(6)/7
    std_eigenvalues: [2*sqrt(6)/7 + 1, 1 - 2*sqrt(6)/7]
    std_u1: [sqrt(2)/2, sqrt(2)/2]

- name: first-quiz-in-percent
  family: pca/standardize
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    factors: [5, 1]
  expect:
    scaled_covariance:
    - ['140', '24']
    - ['24', 42/5]
    eigenvalues: [sqrt(122641)/5 + 371/5, 371/5 - sqrt(122641)/5]
    u1: [sqrt(245282)*sqrt(329*sqrt(122641) + 122641)/245282, sqrt(245282)*sqrt(122641 - 329*sqrt(122641))/245282]
    angle: -180*atan(329/120 - sqrt(122641)/120)/pi
    pve1: sqrt(122641)/742 + 1/2
    correlation: 2*sqrt(6)/7
    std_eigenvalues: [2*sqrt(6)/7 + 1, 1 - 2*sqrt(6)/7]
    std_u1: [sqrt(2)/2, sqrt(2)/2]

- name: second-quiz-times-one-fifth
  family: pca/standardize
  given:
    covariance:
    - [28/5, 24/5]
    - [24/5, 42/5]
    factors: [1, 1/5]
  expect:
    scaled_covariance:
    - [28/5, 24/25]
    - [24/25, 42/125]
    eigenvalues: [sqrt(122641)/125 + 371/125, 371/125 - sqrt(122641)/125]
    u1: [sqrt(245282)*sqrt(329*sqrt(122641) + 122641)/245282, sqrt(245282)*sqrt(122641 - 329*sqrt(122641))/245282]
    angle: -180*atan(329/120 - sqrt(122641)/120)/pi
    pve1: sqrt(122641)/742 + 1/2
    correlation: 2*sqrt(6)/7
    std_eigenvalues: [2*sqrt(6)/7 + 1, 1 - 2*sqrt(6)/7]
    std_u1: [sqrt(2)/2, sqrt(2)/2]

- name: raw-versus-correlation
  family: pca/standardize
  given:
    covariance:
    - [4, 3]
    - [3, 9]
    factors: [1, 1]
  expect:
    scaled_covariance:
    - ['4', '3']
    - ['3', '9']
    eigenvalues: [sqrt(61)/2 + 13/2, 13/2 - sqrt(61)/2]
    u1: [sqrt(122)*sqrt(61 - 5*sqrt(61))/122, sqrt(122)*sqrt(5*sqrt(61) + 61)/122]
    angle: 180*atan(5/6 + sqrt(61)/6)/pi
    pve1: sqrt(61)/26 + 1/2
    correlation: 1/2
    std_eigenvalues: [3/2, 1/2]
    std_u1: [sqrt(2)/2, sqrt(2)/2]

- name: three-equally-correlated
  family: pca/tied-eigenvalues
  given:
    covariance:
    - [2, 1, 1]
    - [1, 2, 1]
    - [1, 1, 2]
  expect:
    eigenvalues: ['4', '1', '1']
    tied_space:
    - ['1', '0', '-1']
    - ['0', '1', '-1']
    second_unique: false
    pve1: 2/3
    u1: [sqrt(3)/3, sqrt(3)/3, sqrt(3)/3]

- name: final-exam-on-scores
  family: pca/score-regression
  given:
    z1: [-5, -3, 1, 3, 4]
    z2: [0, 1, -2, -1, 2]
    response: [-10, -5, 0, 5, 10]
  expect:
    beta_single: '2'
    betas: ['2', '1']
    changes: false

- name: elongated-cloud
  family: pca/covariance-shape
  given:
    covariance:
    - [3/4, 0]
    - [0, 1/4]
  expect:
    correlation: '0'
    major_axis: ['1', '0']
    axis_ratio: sqrt(3)

- name: unit-square-inside
  family: ica/mixture-density
  given:
    mixing:
    - [2, 1]
    - [1/2, 3/2]
    source: uniform
    bounds: [0, 1]
    point: [2, 3/2]
  expect:
    unmixed: [3/5, 4/5]
    abs_det_w: 2/5
    density: 2/5

- name: unit-square-outside
  family: ica/mixture-density
  given:
    mixing:
    - [2, 1]
    - [1/2, 3/2]
    source: uniform
    bounds: [0, 1]
    point: [1/2, 3/2]
  expect:
    unmixed: [-3/10, 11/10]
    abs_det_w: 2/5
    density: '0'

- name: laplace-one-recording
  family: ica/mixture-density
  given:
    unmixing:
    - [1, 1]
    - [-1, 1]
    source: laplace
    point: [1, 1]
  expect:
    unmixed: ['2', '0']
    abs_det_w: '2'
    density: exp(-2)/2
    log_density: -2 - log(2)

- name: two-speakers-laplace
  family: ica/likelihood-comparison
  given:
    recordings:
    - [2, 4/5]
    - [-1/2, -6/5]
    - [1, 2/5]
    - [1, 12/5]
    source: laplace
    candidates:
    - - [6/5, -1/2]
      - [-2/5, 1]
    - - [1, 0]
      - [0, 1]
    - - [2/5, 1/2]
      - [-6/5, 1]
  expect:
    log_likelihoods: [-6 - 8*log(2), -93/10 - 8*log(2), -42/5 - 8*log(2)]
    best: '1'

- name: two-speakers-gaussian-tie
  family: ica/likelihood-comparison
  given:
    recordings:
    - [2, 4/5]
    - [-1/2, -6/5]
    - [1, 2/5]
    - [1, 12/5]
    source: gaussian
    candidates:
    - - [6/5, -1/2]
      - [-2/5, 1]
    - - [2/5, 1/2]
      - [-6/5, 1]
  expect:
    log_likelihoods: [-4*log(2*pi) - 5, -4*log(2*pi) - 5]
    best: tie

- name: identity-versus-doubled
  family: ica/likelihood-comparison
  given:
    recordings:
    - [1/2, 0]
    - [0, -1/2]
    - [1/4, 1/4]
    source: laplace
    candidates:
    - - [1, 0]
      - [0, 1]
    - - [2, 0]
      - [0, 2]
  expect:
    log_likelihoods: [-6*log(2) - 3/2, '-3']
    best: '2'

- name: stretched-uniform
  family: ica/scalar-density
  given:
    factor: 2
    bounds: [0, 1]
  expect:
    density: 1/2
    support: ['0', '2']

- name: flipped-uniform
  family: ica/scalar-density
  given:
    factor: -3
    bounds: [0, 1]
  expect:
    density: 1/3
    support: ['-3', '0']

- name: two-microphones
  family: ica/mix-unmix
  given:
    mixing:
    - [1, 1/2]
    - [2/5, 6/5]
    sources:
    - [2, 0]
    - [0, -1]
    - [1, 0]
    - [0, 2]
  expect:
    recordings:
    - ['2', 4/5]
    - [-1/2, -6/5]
    - ['1', 2/5]
    - ['1', 12/5]
    unmixing:
    - [6/5, -1/2]
    - [-2/5, '1']

- name: unmix-practice
  family: ica/mix-unmix
  given:
    mixing:
    - [1, 2]
    - [1/2, 2]
    recordings:
    - [-1, 0]
  expect:
    unmixing:
    - ['2', '-2']
    - [-1/2, '1']
    sources:
    - ['-2', 1/2]

- name: swapped-flipped-doubled
  family: ica/acceptable-output
  given:
    mixing:
    - [1, 1/2]
    - [2/5, 6/5]
    candidates:
    - - [2/5, -1]
      - [12/5, -1]
    - - [2/5, 1/2]
      - [-6/5, 1]
  expect:
    products:
    - - ['0', '-1']
      - ['2', '0']
    - - [3/5, 4/5]
      - [-4/5, 3/5]
    acceptable: ['1']

- name: sum-output-fails
  family: ica/acceptable-output
  given:
    mixing:
    - [1, 0]
    - [0, 1]
    candidates:
    - - [1, 1]
      - [0, 1]
  expect:
    products:
    - - ['1', '1']
      - ['0', '1']
    acceptable: []

- name: three-four-five-rotation
  family: ica/gaussian-rotation
  given:
    mixing:
    - [1, 1/2]
    - [2/5, 6/5]
    rotation:
    - [3/5, -4/5]
    - [4/5, 3/5]
  expect:
    rotated_mixing:
    - ['1', -1/2]
    - [6/5, 2/5]
    covariance:
    - [5/4, '1']
    - ['1', 8/5]
    rotated_unmixing:
    - [2/5, 1/2]
    - [-6/5, '1']
    output:
    - [3/5, 4/5]
    - [-4/5, 3/5]

- name: corner-recording
  family: ica/support-test
  given:
    mixing:
    - [1, 1/2]
    - [2/5, 6/5]
    rotation:
    - [3/5, -4/5]
    - [4/5, 3/5]
    bounds: [-1, 1]
    point: [6/5, 6/5]
  expect:
    unmixed: [21/25, 18/25]
    rotated_unmixed: [27/25, -6/25]
    possible: true
    rotated_possible: false
    covariance:
    - [5/12, 1/3]
    - [1/3, 8/15]

- name: one-laplace-source
  family: ica/scale-mle
  given:
    recordings: [3, -1, 1/2, -3/2]
  expect:
    w_hat: 2/3
    log_likelihood: -4*log(3) - 4
    log_likelihood_at_one: -6 - 4*log(2)
    sources: ['2', -2/3, 1/3, '-1']

- name: two-gradient-steps
  family: ica/scale-mle
  given:
    recordings: [3, -1, 1/2, -3/2]
    start: 1
    rate: 1/10
    steps: 2
  expect:
    w_hat: 2/3
    log_likelihood: -4*log(3) - 4
    log_likelihood_at_one: -6 - 4*log(2)
    sources: ['2', -2/3, 1/3, '-1']
    iterates: [4/5, 7/10]

- name: best-multiple-of-identity
  family: ica/scale-mle
  given:
    recordings:
    - [1/2, 0]
    - [0, -1/2]
    - [1/4, 1/4]
  expect: {w_hat: '4', log_likelihood: -6 + 6*log(2), log_likelihood_at_one: -6*log(2) - 3/2}

- name: speakers-taking-turns
  family: ica/pca-vs-ica
  given:
    mixing:
    - [1, 1/2]
    - [2/5, 6/5]
    sources:
    - [2, 0]
    - [-2, 0]
    - [0, 1]
    - [0, -1]
  expect:
    covariance:
    - [17/8, 11/10]
    - [11/10, 26/25]
    u1: [sqrt(481378)*sqrt(217*sqrt(240689) + 240689)/481378, sqrt(481378)*sqrt(240689 - 217*sqrt(240689))/481378]
    pca_angles: [-180*atan(217/440 - sqrt(240689)/440)/pi, -180*atan(217/440 - sqrt(240689)/440)/pi + 90]
    source_angles: [180*atan(2/5)/pi, 180*atan(12/5)/pi]
    abs_sums: ['6', 7*sqrt(481378)*sqrt(240689 - 217*sqrt(240689))/481378 + 29*sqrt(481378)*sqrt(217*sqrt(240689) + 240689)/2406890]
    gap: -6 + 7*sqrt(481378)*sqrt(240689 - 217*sqrt(240689))/481378 + 29*sqrt(481378)*sqrt(217*sqrt(240689) + 240689)/2406890

- name: body-mass-index
  family: reduce/engineered-feature
  given:
    weights: [95, 50]
    heights: [17/10, 8/5]
  expect:
    index: [9500/289, 625/32]
    simple_ratio: [950/17, 125/4]

- name: flatten-small-image
  family: reduce/shapes
  given:
    image: [20, 10]
  expect: {features: '200'}

- name: shapes-quiz
  family: reduce/shapes
  given: {records: 50000, features: 200}
  expect:
    mean_length: '200'
    covariance_shape: ['200', '200']

- name: rank-fifty-factors
  family: reduce/shapes
  given: {features: 200, k: 50}
  expect:
    projection_shape: ['50', '200']
    factor_shapes:
    - ['200', '50']
    - ['50', '50']
    - ['50', '200']
    product_shape: ['200', '200']

- name: eigenface-storage
  family: reduce/compression
  given:
    image: [100, 100]
    k: 400
  expect: {features: '10000', ratio: '25'}

- name: eigenface-recognition-code
  family: reduce/compression
  given:
    image: [100, 100]
    k: 200
  expect: {features: '10000', ratio: '50'}

- name: butterfly-patches
  family: reduce/patches
  given:
    image: [372, 492]
    patch: 12
    k: 16
  expect: {features: '144', count: '1271', ratio: '9'}

- name: next-word-targets
  family: generative/self-supervision
  given:
    tokens: [sun, is, shining]
  expect:
    targets: [is, shining, <eos>]
