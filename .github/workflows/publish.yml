name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish
  cancel-in-progress: false

jobs:
  browser:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --locked
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  pages:
    needs: browser
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, runner: ubuntu-22.04, program: hitlab }
          - { name: macos, runner: macos-latest, program: hitlab }
          - { name: windows, runner: windows-latest, program: hitlab.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.program }} lessons
      # An artifact does not keep the permission to run, and an archive does.
      - run: tar -czf hitlab-${{ matrix.name }}.tar.gz LICENSE-MIT LICENSE-APACHE -C target/release ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: hitlab-${{ matrix.name }}
          path: hitlab-${{ matrix.name }}.tar.gz
