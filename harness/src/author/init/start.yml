name: @NAME@

on:
  push:
  pull_request:

# It needs no secret and no variable, so it runs for pull requests from forks too.
permissions:
  contents: read

jobs:
  cases:
    runs-on: ubuntu-latest
    env:
      # TFCASE_GIT is the git URL of tfcase, and TFCASE_REV the tag or commit to install. Paths start at the top.
@VARIABLES@
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: binary
        uses: actions/cache@v6
        with:
          path: ~/.cargo/bin/tfcase
          key: tfcase-${{ runner.os }}-${{ env.TFCASE_GIT }}-${{ env.TFCASE_REV }}
      - name: Install tfcase
        if: steps.binary.outputs.cache-hit != 'true'
        run: cargo install --locked --git "${TFCASE_GIT:?set TFCASE_GIT in this workflow}" --rev "$TFCASE_REV" tfcase
