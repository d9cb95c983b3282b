# The normal distribution.
use: seeded
description: |
  Each element is drawn by itself, from the density

  $$\frac{1}{\sigma \sqrt{2 \pi}} \, e^{-(x - \mu)^2 / 2 \sigma^2}$$

attributes:
  mean:
    type: float
    default: 0.0
    description: The mean $\mu$.
  scale:
    type: float
    default: 1.0
    description: The standard deviation $\sigma$.
