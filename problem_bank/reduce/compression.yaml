title: What a PCA code saves
level: computation
tags: [compression, images]
nice: true

given:
  story:
    one_of:
      badges: {setting: An office keeps, things: badge photographs}
      scans: {setting: A clinic keeps, things: retina scans}
      coins: {setting: A museum keeps, things: pictures of coins}
      parts: {setting: A factory keeps, things: pictures of welds}
  image: 10 * integer_vector(2, 2, 10)
  k: code_length(ceil(product(image)), 5)
  # The codes then take a round multiple of the space of the basis, so the net ratio is short.
  count: {value: 'ceil(pick(1, 1.5, 3, 4, 9) * (k + 1) * product(image) / max(k, 1))', symbol: N}

assume:
  len(image) == 2 and is_integer(image) and min(image) >= 1: The image is its height and width in pixels, such as [100, 100].
  is_integer(k) and 1 <= k < product(image): A code is a whole number of scores, fewer than the pixels.
  is_integer(count) and count >= 1: The count is a whole number of images.
require:
  - k not in image and count % 10 == 0 and count < 10000

text: |
  \val{setting} $N = \val{count}$ greyscale \val{things}, each \val{image[1]} pixels high and \val{image[2]} wide.
  PCA replaces each image by a code of $k = \val{k}$ scores. Every stored number takes one byte, whatever it stands for.
  A compression ratio is the size before divided by the size after.

steps:
  features:
    like: reduce/shapes
    ask: How many bytes does one original image take?
    title: Size of an image
    hints: Count its pixels.
    say: Every pixel is one feature, and takes one byte.
  ratio:
    title: Ratio for one code of k scores
    ask: Find the compression ratio of one image as a single number, counting only its code.
    hints: Compare the numbers in the original with the numbers in its code.
    say: The code stands in for all the pixels.
    symbol: R
    value: features / k
    valid: ratio > 0
    confirm: $\working{ratio * k == features}$, the size of the original.
    room: 2
    mistakes:
      inverted-ratio: k / features
      saving-for-ratio: 1 - k / features
      difference-for-ratio: features - k
  stored:
    title: Bytes stored for N images
    ask: How many bytes must be stored so that all the images can be rebuilt from their codes? Count everything that rebuilding needs.
    hints: A code is of no use without the components and the mean. Each of those is as large as an image, but is stored only once.
    kind: integer
    say: Store a code for each image, and one copy of the $k$ components and of the mean, each as large as an image.
    symbol: B
    value: count * k + k * features + features
    valid: stored >= 1
    points: 2
    room: 3
    mistakes:
      basis-not-counted:
        value: count * k
        title: Only the codes counted
        why: A code cannot be turned back into an image without the components and the mean, so they count too.
        tempts: Quoted compression ratios usually leave them out.
      mean-not-counted:
        value: count * k + k * features
        credit: 0.5
        title: Mean not counted
        why: Rebuilding adds the mean image back, so it must be stored as well.
        tempts: The mean was subtracted at the start, and seems to be gone.
      one-code-counted:
        value: k + k * features + features
        title: Only one code counted
        why: The components and the mean are shared, but every image needs a code of its own.
        tempts: The ratio before this was for a single image.
  net_ratio:
    title: Ratio for the collection
    ask: Find the compression ratio of the whole collection, counting all of those bytes.
    hints: Compare all the originals together with all that is stored.
    say: Before compression, every image took its full size.
    symbol: R_{\text{net}}
    value: count * features / stored
    valid: net_ratio > 0
    confirm: It is below $R = \val{ratio}$, as it must be when the components and the mean take space too.
    points: 2
    room: 3
    mistakes:
      inverted-ratio: stored / (count * features)
      saving-for-ratio: 1 - stored / (count * features)

check: storage_of_images
takeaway: The ratio $D/k$ treats the components and the mean as free. A collection comes near it only when many images share their cost.
