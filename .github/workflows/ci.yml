name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # npm clones this checkout, below
      - uses: ./.github/actions/tools

      - name: Check, build with dnt, and test the source and the packed package
        run: deno task ok

      - name: Install from git
        if: runner.os == 'Linux'
        working-directory: ${{ runner.temp }}
        run: |
          mkdir user && cd user && npm init --yes
          npm install --allow-git=root "git+file://$GITHUB_WORKSPACE#$GITHUB_SHA"
          npx roundel-terminal is ci
