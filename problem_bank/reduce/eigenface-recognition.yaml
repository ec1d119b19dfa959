title: Recognizing a face from its code
level: computation
tags: [images, scores, reconstruction]
nice: true

given:
  story:
    one_of:
      door: {setting: A door camera}
      album: {setting: A photo album}
      kiosk: {setting: A library kiosk}
      tablet: {setting: A shared tablet}
  mean: {value: 'integer_vector(4, 9, 16)', symbol: \mu}
  basis:
    value: shuffle([[1, 1, 1, 1], [1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]]) / 2
    hidden: true
  components: {value: 'basis[1:2]', symbol: A}
  code: {value: 'integer_vector(2, -6, 6, nonzero=true)', hidden: true}
  # A third direction keeps the pixels whole, and the image out of the span of the eigenfaces.
  pixels:
    value: flatten(mean) + transpose(basis[1:3]) * join(code, [pick(-1, 1) * (2 - sum(code) % 2)])
    hidden: true
  image: '[pixels[1:2], pixels[3:4]]'
  gallery: integer_matrix(3, len(components), -4, 4) + round(components * (flatten(image) - flatten(mean)))
  names: sample(["Ada", "Bora", "Cem", "Dana", "Elif", "Femi", "Gus", "Hana", "Ines", "Jon"], min(len(gallery), 10))

assume:
  len(flatten(image)) == len(flatten(mean)) == len(transpose(components)): The image, the mean and each eigenface need the same number of pixels.
  components * transpose(components) == identity(len(components)): The eigenfaces must be rows of length 1, orthogonal to each other.
  len(gallery) >= 2 and len(transpose(gallery)) == len(components): The gallery needs two or more codes, each with a score for every eigenface.
  len(names) == len(gallery): Give one name for each code in the gallery.
  count([d == min(distances) for d in distances]) == 1: Two codes in the gallery are equally near, so nobody is picked.
require:
  - components * flatten(mean) != 0 * scores    # or forgetting to centre would change nothing
  - min(distances) > 0 and distinct(distances)

text: |
  \val{setting} recognizes faces in tiny images, whose pixels are read row by row.
  The mean face is $\mu = \val{flatten(mean)}$, and the eigenfaces, which are the kept principal components, are
  $$\each{j in range(len(components))}{u_\val{j} = \val{components[j]}}{, \quad }.$$
  The code of a face lists its scores on the eigenfaces. The known codes are
  \each{name, known in zip(names, gallery)}{$\val{known}$ for \val{name}}{, }.
  A face takes the name of the nearest known code, by Euclidean distance. Here is a new image.
  $$\val{image}$$

steps:
  order:
    title: Stages
    ask: Put the stages of recognizing a new image in order.
    hints:
      - Ask what each stage needs as its input.
      - A score is $u_j^\top (x - \mu)$, where $x$ is a vector.
      - Read that formula from the inside out. Names come into it last.
    kind: ordering
    options:
      flatten: Flatten the image into a vector.
      subtract: Subtract the vector $\mu$.
      project: Project onto each eigenface.
      collect: Collect the scores into a code.
      classify: Find the nearest known code.
    say: The mean is a vector of pixels, so it is subtracted after flattening and before projecting. Only a finished code can be compared.
    value: '["flatten", "subtract", "project", "collect", "classify"]'
    mistakes:
      score-uncentered:
        value: '["flatten", "project", "subtract", "collect", "classify"]'
        wrong: $y_j = u_j^\top x$
        right: $y_j = u_j^\top (x - \mu)$
  centred:
    title: Centred image
    say: Flatten the image and subtract the mean face.
    symbol: x - \mu
    formula: none
    value: flatten(image) - flatten(mean)
    mistakes:
      score-uncentered: flatten(image)
      flattened-by-columns:
        value: flatten(transpose(image)) - flatten(mean)
        title: Image read by columns
        why: The pixels were read column by column. They must be in the same order as in the mean and the eigenfaces.
        tempts: Some software flattens by columns.
      mean-minus-image:
        value: flatten(mean) - flatten(image)
        title: Subtracted the wrong way round
        why: The image was subtracted from the mean, which reverses every score. The known codes keep their signs, so this matters.
        tempts: The sign of a component is arbitrary, so signs seem not to matter.
  scores:
    title: Code on the eigenfaces A
    ask: Find the code $y$ of the new image.
    hints: Measure how the image differs from the mean face, along each eigenface.
    say: Each score is the dot product of an eigenface with that difference, so make the eigenfaces the rows of $A$.
    symbol: y
    formula: A (x - \mu)
    value: components * centred
    points: 2
    room: 4
    mistakes:
      unnormalized-eigenvector:
        value: '[primitive(u) for u in components] * centred'
        why: The eigenfaces were used with whole-number entries. They have length 1, so their common factor must stay.
  reconstruction:
    title: Rebuilt face
    ask: Rebuild the face from its code, as a flattened vector $\hat{x}$.
    hints: Weight each eigenface by its score, and undo the centring.
    say: Add the eigenfaces, each weighted by its score, to the mean face.
    symbol: \hat{x}
    formula: \mu + A^\top y
    value: flatten(mean) + transpose(components) * scores
    confirm: What is left over, $x - \hat{x} = \val{flatten(image) - reconstruction}$, has the dot products $\val{components * (flatten(image) - reconstruction)}$ with the eigenfaces.
    points: 2
    room: 4
    mistakes:
      forget-mean-back: transpose(components) * scores
      rebuilt-as-original:
        value: flatten(image)
        plant: false
        title: Original taken for the rebuilt face
        why: This is the image itself. The code keeps only the part of it that the eigenfaces can express.
        tempts: With all the components, rebuilding is exact.
  distances:
    title: Squared distances to the known codes g
    ask: Find the squared distance from this code to each known code, in the order given.
    hints: Compare codes, not pixels, one score at a time.
    kind: list
    say: For each known code $g$, square the differences and add.
    symbol: d^2
    formula: \|y - g\|^2
    value: '[sum([d^2 for d in scores - known]) for known in gallery]'
    valid: min(distances) >= 0
    points: 2
    room: 3
    mistakes:
      error-not-squared:
        value: '[sqrt(sum([d^2 for d in scores - known])) for known in gallery]'
        title: Distance not squared
        why: These are the distances. Their squares were asked for, so take no root.
        credit: 0.5
      differences-not-squared:
        value: '[sum([abs(d) for d in scores - known]) for known in gallery]'
        title: Differences not squared
        why: The sizes of the differences were added. Euclidean distance adds their squares.
        tempts: That is a distance too, and it is quicker.
  identity:
    title: Name
    ask: Who is it taken to be?
    hints:
      - Similar faces have similar codes.
      - The smallest squared distance is also the smallest distance.
      - Compare $\val{distances}$.
    numbered_options: {count: len(gallery), text: '\val{names[number]}'}
    say: The smallest squared distance, $\val{min(distances)}$, is to the code of \val{names[identity]}.
    value: argmin(distances)
    mistakes:
      farthest-for-nearest:
        value: argmax(distances)
        title: Farthest code chosen
        why: This code is the farthest. A distance measures difference, so the smallest wins.
        tempts: With a measure of similarity, the largest would win.
        wrong: The squared distances are 9, 25 and 1, so the second face matches.
        right: The third face matches, as it is the nearest.

check: nearest_face
takeaway: Recognition compares short codes in place of pixels. A new face must be coded with the same mean and eigenfaces as the known ones.
