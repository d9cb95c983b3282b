"""What a writer of schemas uses: new, import, diff and lint."""
