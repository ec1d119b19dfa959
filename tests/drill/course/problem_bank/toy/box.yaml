title: A box
given:
  width: integer(2, 9)
  length: integer(11, 40)
  height: integer(101, 199)
text: A box is $\val{width}$ by $\val{length}$ by $\val{height}$.
steps:
  base:
    ask: Find the area of its base.
    hints: Think of tiles.
    value: width * length
    mistakes:
      added-sides: {value: width + length, when: width > 6, why: An area is a product.}
  sides:
    ask: Give its three sides, halved.
    value: vec(width, length, height) / 2
    mistakes:
      not-halved: {value: 'vec(width, length, height)', why: Each side is still to be halved.}
  volume:
    ask: Find its volume.
    value: base * height
    mistakes:
      added-height: {value: base + height, when: height > 170, why: The height multiplies.}
takeaway: Volume is base times height.
