name: release

# A tag such as v0.1.0 makes a draft release. Run by hand, it only builds the archives.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, platform: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, platform: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, platform: x86_64-apple-darwin }
          - { os: macos-latest, platform: aarch64-apple-darwin }
          - { os: windows-latest, platform: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: stable
      PLATFORM: ${{ matrix.platform }}
      BINARY: target/${{ matrix.platform }}/release/tfcase${{ matrix.ending }}
      # The workflows that this binary's `init` writes install from here.
      TFCASE_GIT: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --target "$PLATFORM" --no-self-update
      - run: cargo build --release --locked --package tfcase --target "$PLATFORM"
      - name: The tag is the binary's version
        if: github.ref_type == 'tag'
        run: test "$("$BINARY" --version)" = "tfcase ${GITHUB_REF_NAME#v}"
      - name: The binary passes the corpus
        run: '"$BINARY" run'
      - name: Pack it with its licences
        run: |
          name=tfcase-$PLATFORM
          mkdir "$name" archives
          cp "$BINARY" README.md LICENSE-APACHE LICENSE-MIT validator/schemas/NOTICE "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archives/$name.zip" "$name"
          else
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: archives

  publish:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum tfcase-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes tfcase-* SHA256SUMS
