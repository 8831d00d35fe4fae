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
    # .ci/run installs Debian's packages, and Ubuntu lacks some of them.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: apt-get update && apt-get install -y python3-venv
      - run: curl -fsSL https://micro.mamba.pm/api/micromamba/linux-64/latest | tar -xj -C /usr/local bin/micromamba
      # It leaves the browser version in dist/.
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, runner: ubuntu-24.04, program: hitlab }
          - { name: macos, runner: macos-latest, program: hitlab }
          - { name: windows, runner: windows-latest, program: hitlab.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.program }} lessons
      # An artifact does not keep the permission to run, and an archive does.
      - run: tar -czf hitlab-${{ matrix.name }}.tar.gz LICENSE-MIT LICENSE-APACHE notices/NOTICES.txt -C target/release ${{ matrix.program }}
      - uses: actions/upload-artifact@v7
        with:
          name: hitlab-${{ matrix.name }}
          path: hitlab-${{ matrix.name }}.tar.gz
