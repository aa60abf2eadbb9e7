name: nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  SHARDS: 2

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        rust: [stable, beta]
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      # Beta changes too often for a cache to be worth its room.
      - if: matrix.rust == 'stable'
        uses: Swatinem/rust-cache@v2
      - run: cargo build --release --locked --package tfcase
      - uses: actions/upload-artifact@v7
        with:
          name: tfcase-${{ matrix.rust }}
          path: target/release/tfcase
          retention-days: 1
      - run: cargo test --workspace --locked

  # The releases come from engines.yaml, and from nowhere else.
  # Only this job saves them, in one cache: a cache for each release would hold the same providers many times over.
  plan:
    needs: build
    # A failure under beta must not keep stable from being replayed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    outputs:
      releases: ${{ steps.lists.outputs.releases }}
      shards: ${{ steps.lists.outputs.shards }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: tfcase-stable
      - id: lists
        run: |
          chmod +x tfcase
          ./tfcase engines list --json >releases.json
          echo "releases=$(jq -c 'map(.name)' releases.json)" >>"$GITHUB_OUTPUT"
          echo "shards=$(seq "$SHARDS" | jq -cs .)" >>"$GITHUB_OUTPUT"
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: ~/.cache/tfcase/packages
          key: engines-${{ hashFiles('engines.yaml') }}
      - run: ./tfcase engines install

  replay:
    needs: plan
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    strategy:
      fail-fast: false
      matrix:
        rust: [stable, beta]
        release: ${{ fromJSON(needs.plan.outputs.releases) }}
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      RELEASE: ${{ matrix.release }}
      SHARD: ${{ matrix.shard }}
      PART: ${{ matrix.rust }}-${{ matrix.release }}-${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: tfcase-${{ matrix.rust }}
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache/restore@v6
        with:
          path: ~/.cache/tfcase/packages
          key: engines-${{ hashFiles('engines.yaml') }}
      # This brings only what the cache lacks, such as a version that a new case pins.
      - run: chmod +x tfcase && ./tfcase engines install "$RELEASE"
      # Drift, which is exit code 1, is for the merged report to fail on.
      - run: >-
          ./tfcase matrix --engine "$RELEASE" --shard "$SHARD/$SHARDS" --no-cache --require-engines
          --format json --output "$PART.json" || test $? -eq 1
      - uses: actions/upload-artifact@v7
        with:
          name: part-${{ env.PART }}
          path: ${{ env.PART }}.json
          retention-days: 1

  # Records are made through the relay. Plain runs, each with providers of its own, must say the same.
  plain:
    needs: plan
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: tfcase-stable
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache/restore@v6
        with:
          path: ~/.cache/tfcase/packages
          key: engines-${{ hashFiles('engines.yaml') }}
      - run: |
          chmod +x tfcase
          reference=$(sed -n 's/^reference: //p' engines.yaml)
          ./tfcase engines install "$reference"
          ./tfcase matrix --engine "$reference" --no-relay --require-engines

  report:
    needs: [plan, replay]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    outputs:
      page: ${{ steps.page.outcome }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: tfcase-stable
      - uses: actions/download-artifact@v8
        with:
          pattern: part-*
          path: parts
          merge-multiple: true
      - name: Merge the shards
        run: |
          chmod +x tfcase
          merge() { ./tfcase matrix --require-engines --merge parts/*.json "$@" || test $? -eq 1; }
          merge --format markdown >>"$GITHUB_STEP_SUMMARY"
          merge --output site/index.html >/dev/null
          merge --output site/matrix.json >/dev/null
          merge --output site/junit.xml >/dev/null
      - id: page
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - name: Fail on drift
        run: ./tfcase matrix --require-engines --merge parts/*.json

  # Needs GitHub Pages to be set to deploy from Actions.
  publish:
    needs: report
    if: ${{ !cancelled() && needs.report.outputs.page == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
