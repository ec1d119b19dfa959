title: Compressing an image patch by patch
level: computation
tags: [compression, images]
nice: true

given:
  story:
    one_of:
      moth: {subject: photograph of a moth}
      coast: {subject: satellite picture of a coast}
      map: {subject: scan of an old map}
      wrist: {subject: X-ray of a wrist}
  patch: {value: 'pick(6, 8, 9, 10, 12, 14, 15, 16, 18, 20)', symbol: p}
  image: patch * sample(range(11, 40), 2)
  k: code_length(ceil(patch^2))

assume:
  is_integer(patch) and patch >= 2: The patch is its side in pixels, at least 2.
  len(image) == 2 and is_integer(image / patch) and min(image) >= 1: The image is its height and width in pixels, and both must be multiples of the patch's side.
  is_integer(k) and 1 <= k < patch^2: A code is a whole number of scores, fewer than the pixels of a patch.
require:
  - k != patch    # or the ratio would be the side as well

text: |
  A greyscale \val{subject} is \val{image[1]} pixels high and \val{image[2]} wide. It is cut, without overlap, into square patches
  of side $p = \val{patch}$ pixels. PCA treats each patch as one record, and replaces it by $k = \val{k}$ scores.

steps:
  features:
    like: reduce/shapes
    title: Features of a patch of side p
    hints: A record is one patch, flattened.
    say: Every pixel of a patch is one feature.
    formula: p^2
    value: patch^2
    mistakes:
      side-not-area: patch
      sides-added: patch + patch
      whole-image-as-record:
        value: image[1] * image[2]
        title: Whole image taken as the record
        why: These are the pixels of the whole image. A record here is a single patch.
        tempts: With a collection of images, each whole image is a record.
  grid:
    title: Grid of patches
    say: See how many patches fit down the image, and how many across.
    symbol: (r, c)
    formula: none
    value: vec(image[1] / patch, image[2] / patch)
  count:
    title: Records in an r by c grid
    ask: How many records are there?
    hints: The patches form a grid. Count its rows and its columns.
    kind: integer
    say: Each cell of that grid is one record.
    symbol: N
    formula: r c
    value: grid[1] * grid[2]
    also: image[1] * image[2] / features
    valid: count >= 1
    confirm: The patches hold every pixel once, since $\working{count * features == image[1] * image[2]}$.
    points: 2
    room: 3
    mistakes:
      side-not-area: image[1] * image[2] / patch
      sides-added: grid[1] + grid[2]
      square-assumed: grid[1]^2
  ratio:
    like: reduce/compression
    title: Compression ratio
    ask: Find the compression ratio as a single number, which is the size before divided by the size after. A score takes as much space as a pixel; leave out the components and the mean.
    hints: Compare the numbers in one patch with the numbers that replace it.
    say: Every patch shrinks alike, so the ratio for one patch is the ratio for the image.
    confirm: For the whole image, $\working{image[1] * image[2] / (count * k) == ratio}$.

check: storage_of_patches
takeaway: Cut into patches, one image is a whole data set. The ratio depends on the patch and its code, not on the size of the image.
