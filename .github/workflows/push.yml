name: push

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      # A cache that a pull request saves serves no other, and pushes out those that do.
      - uses: Swatinem/rust-cache@v2
        with:
          save-if: ${{ github.ref == 'refs/heads/main' }}
      - run: cargo test --workspace --locked

  # The whole gate, on the oldest Rust that is supported.
  all-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update
      - uses: Swatinem/rust-cache@v2
        with:
          save-if: ${{ github.ref == 'refs/heads/main' }}
      - uses: mamba-org/setup-micromamba@v3
      # The nightly run saves this cache.
      - uses: actions/cache/restore@v6
        with:
          path: ~/.cache/tfcase/packages
          key: engines-${{ hashFiles('engines.yaml') }}
      - run: .ci/run
