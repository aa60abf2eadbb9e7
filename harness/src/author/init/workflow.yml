name: tfcase

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  cases:
    runs-on: ubuntu-latest
    env:
      # A repository variable: the git URL that you installed tfcase from.
      TFCASE_GIT: ${{ vars.TFCASE_GIT }}
    steps:
      - uses: actions/checkout@v4
      - id: binary
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/tfcase
          # Change this key to install a newer tfcase.
          key: tfcase-@VERSION@-${{ runner.os }}
      - name: Install tfcase
        if: steps.binary.outputs.cache-hit != 'true'
        run: cargo install --locked --git "${TFCASE_GIT:?set the repository variable TFCASE_GIT}" tfcase
      - name: Run the cases
        working-directory: @CORPUS@
        run: tfcase run --format github
