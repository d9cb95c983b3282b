name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # On the runner itself, `chromium` is a snap, which the tests of the site cannot drive.
    container: python:3.11
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Let the tests read the checkout with git
        run: git config --system --add safe.directory '*'
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run
