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
    runs-on: ubuntu-24.04 # scripts/browsers.sh uses its package names, and its Firefox
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-details, test-hosts, test-hub, test-browsers, test-site, test-binder, test-versions, test-lowest, test-wheels]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # the install tests clone this clone
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          # The last one is the default.
          python-version: |
            3.13
            3.12
            3.11
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        if: matrix.target == 'test-browsers'
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: make ${{ matrix.target }}

  # The README's install without make, and the tests of what differs from one system to another.
  quick:
    name: quick on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: |
          python -m pip install --only-binary=:all: -c constraints.txt -e ".[test]"
      - run: cookies-widget --version
      - run: >-
          python -m pytest -n auto tests/engine tests/store tests/table tests/room
          tests/classroom tests/tournament tests/simulation/test_kernel.py
