title: Two features made into one by hand
level: computation
tags: [features]
nice: true

given:
  story:
    one_of:
      clinic: {setting: A clinic wants one screening number for each patient., unit: patient, heading: Patient}
      study: {setting: A diet study wants one number for the build of each volunteer., unit: volunteer, heading: Volunteer}
      club: {setting: A rowing club wants one number for the build of each member., unit: member, heading: Member}
      insurer: {setting: An insurer wants one number for the build of each applicant., unit: applicant, heading: Applicant}
  heights: {value: 'sample([1.5, 1.6, 1.8, 2], 3)', symbol: h}
  # The steps between indices leave every weight with one decimal at most.
  weights:
    value: '[h^2 * decimal(20, 34, 1 if h == 2 else 2 if h == 1.5 else 2.5) for h in heights]'
    symbol: w
  threshold: pick(23, 24, 25, 26, 27, 28, 30)

assume:
  len(weights) == len(heights) and min(weights) > 0 and min(heights) > 0: Give one positive weight and one positive height for each person.
  max(heights) < 3: The heights are in metres, such as 1.7.
require:
  - distinct(index) and min(abs(index - threshold)) > 0.5
  - 0 < len(flagged) < len(index)

text: |
  \val{setting} It uses the body mass index $w / h^2$, with the weight $w$ in kilograms and the height $h$ in metres.

  \table{[weights, heights]}{\val{heading}}{Weight (kg)}{Height (m)}

steps:
  index:
    title: Body mass index
    ask: Find the index of each \val{unit}, in the order of the table.
    hints: Square the height before you divide.
    kind: list
    say: Divide each weight by the square of the height.
    symbol: b
    formula: \frac{\text{weight}}{\text{height}^2}
    value: '[w / h^2 for w, h in zip(weights, heights)]'
    valid: min(index) > 0
    confirm: Multiplying back gives the first weight, $\working{index[1] * heights[1]^2 == weights[1]}$.
    points: 3
    room: 3
    mistakes:
      height-not-squared: '[w / h for w, h in zip(weights, heights)]'
      wrong-unit: '[w / (100 * h)^2 for w, h in zip(weights, heights)]'
      doubled-for-squared:
        value: '[w / (2 * h) for w, h in zip(weights, heights)]'
        title: Height doubled, not squared
        why: The height was doubled. Its square is the height times itself.
        tempts: For heights near 2 the results are close, so they look reasonable.
      whole-ratio-squared:
        value: '[(w / h)^2 for w, h in zip(weights, heights)]'
        title: Whole ratio squared
        why: The weight was squared along with the height. The power belongs to the height alone.
        tempts: A calculator squares whatever is on its display.
  simple_ratio:
    title: Weight per metre
    ask: A colleague proposes the simpler feature $w / h$. Find it for each \val{unit}.
    hints: This time the height is used as it stands.
    kind: list
    say: Divide by the height only once.
    symbol: r
    formula: \frac{\text{weight}}{\text{height}}
    value: '[w / h for w, h in zip(weights, heights)]'
    also: '[b * h for b, h in zip(index, heights)]'
    valid: min(simple_ratio) > 0
    points: 2
    room: 2
    mistakes:
      inverted-ratio: '[h / w for w, h in zip(weights, heights)]'
      wrong-unit: '[w / (100 * h) for w, h in zip(weights, heights)]'
      product-for-ratio:
        value: '[w * h for w, h in zip(weights, heights)]'
        title: Multiplied by the height
        why: The weight was multiplied by the height. It is the index, not the weight, that gives $w/h$ when multiplied by $h$.
        tempts: Going from $w/h^2$ to $w/h$ does multiply by $h$.
  flagged:
    title: Flagged
    ask: A body mass index above \val{threshold} is flagged. List the flagged \val{unit}s by number.
    hints:
      - A threshold belongs to the feature that it was set for.
      - Flag \val{unit} $i$ when $b_i$ is above the threshold.
      - Compare each of $\val{index}$ with $\val{threshold}$.
    kind: set
    say: Compare each index with \val{threshold}. The threshold does not apply to $w/h$, which has other units.
    symbol: F
    formula: none
    working: none
    value: where([b > threshold for b in index])
    room: 1
    mistakes:
      threshold-on-other-feature:
        value: where([r > threshold for r in simple_ratio])
        title: Threshold applied to the other feature
        why: The threshold was compared with $w/h$. It was set for $w/h^2$, which has other units.
        tempts: Both features are described as weight for height.
        wrong: At 64 kg and 1.6 m, $w/h = 40$ is above the threshold of 27.
        right: The index is $w/h^2 = 25$, which is below it.
      wrong-side-of-threshold:
        value: where([b <= threshold for b in index])
        title: Wrong side of the threshold
        why: These are the ones who are not flagged.
        tempts: A threshold can be read as a limit to stay under.
        wrong: Of the indices 22 and 31, a threshold of 25 flags 22.
        right: It flags 31, the one above the threshold.

check: body_index
takeaway: A feature made by hand reduces dimension by a formula that someone chose, and its threshold holds only for that formula and its units.
