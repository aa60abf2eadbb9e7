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
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --locked

  # Lints, the founding cases on real releases, and installing the binary.
  all-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --no-self-update && rustup default stable
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tfcase/packages
          key: engines-push-${{ hashFiles('engines.yaml', 'validator/schemas/providers.txt') }}
      - run: .ci/run
