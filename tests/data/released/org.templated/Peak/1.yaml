use: pooling
summary: Takes the largest element of each window.
description: As MaxPool does.
