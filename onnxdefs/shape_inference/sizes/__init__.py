"""Which sizes of its inputs a model accepts."""
