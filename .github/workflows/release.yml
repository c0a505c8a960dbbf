# A tag such as v0.1.0 builds each platform's package, and drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the package runs on the most systems.
          - { os: ubuntu-22.04, script: packaging/linux/package }
          - { os: macos-latest, script: packaging/macos/package }
          - { os: windows-latest, script: ./packaging/windows/package.ps1 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      # Tests of the shared reference files fail without them when CI is set.
      - run: env -u CI cargo test --workspace --locked
        shell: bash
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/packages/*.deb
            target/packages/*.tar.gz
            target/packages/*.dmg
            target/packages/*.zip

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: packages, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
