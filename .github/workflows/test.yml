name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  make:
    name: make ${{ matrix.target }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-hosts, test-browsers, test-site, test-binder, test-versions, test-lowest]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the install tests clone this clone
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          # The last one is the default.
          python-version: |
            3.13
            3.12
            3.11
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.target == 'test-browsers'
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: make ${{ matrix.target }}
