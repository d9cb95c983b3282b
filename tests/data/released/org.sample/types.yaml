counts: [unsigned, int64]
