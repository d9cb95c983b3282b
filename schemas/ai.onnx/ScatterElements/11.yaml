use: scatter_elements
summary: Writes single elements into a copy of a tensor, along one axis.
