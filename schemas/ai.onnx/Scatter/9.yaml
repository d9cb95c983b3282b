use: scatter_elements
summary: Writes single elements into a copy of a tensor; the early name of ScatterElements.

casting: {role: moves, indices: [indices]}
