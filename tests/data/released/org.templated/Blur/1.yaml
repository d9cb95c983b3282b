use: image
summary: Blurs images.
description: The window has gaps, and one more element of room.
attributes:
  radius: {type: int, default: 1, description: Half the side of the window.}
let:
  kernel: repeat(2 * radius + 1, len(size))
  gaps: repeat(2, len(size))
  after: repeat(1, k)
