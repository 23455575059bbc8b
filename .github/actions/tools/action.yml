name: Tools
description: Deno, Node, and the programs that the tests start.

runs:
  using: composite
  steps:
    - uses: denoland/setup-deno@v2
      with:
        deno-version: 2.9.6
    - uses: actions/setup-node@v7
      with:
        node-version: 20
    - if: runner.os == 'Linux'
      shell: bash
      run: sudo apt-get update && sudo apt-get install --yes tmux screen
    - if: runner.os == 'macOS'
      shell: bash
      run: brew install tmux screen
