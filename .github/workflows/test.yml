name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # What Wine and a type check cannot show.
  systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --no-fail-fast
      - name: Check a C++ file with this system's compiler
        if: ${{ !cancelled() }}
        run: cargo run --locked -- zuma check src/check/package/zuma/string.cpp --time-limit 20
