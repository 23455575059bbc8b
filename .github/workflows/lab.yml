# Markers rot, so the lab runs every week on the newest versions.
name: Lab

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  lab:
    strategy:
      fail-fast: false
      matrix:
        include:
          - suite: agents
            packages: ""
          - suite: runners
            packages: >-
              emacs-nox expect less make openssh-server python3-pexpect rlwrap screen
          - suite: runtimes
            packages: ""
          - suite: consumers
            packages: ""
          - suite: terminals
            packages: >-
              xvfb xauth xterm rxvt-unicode stterm alacritty kitty sakura tmux screen vim
              xclip xdotool
              libgl1-mesa-dri libglx-mesa0 libegl1 libxkbcommon-x11-0 libxcursor1
              libxi6 libxrandr2 fonts-dejavu-core xfonts-base
          - suite: windows
            packages: bubblewrap debootstrap debian-archive-keyring
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      SUITE: ${{ matrix.suite }}
      PACKAGES: iproute2 ${{ matrix.packages }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - if: matrix.suite == 'runners'
        uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && xargs sudo apt-get install --yes --no-install-recommends <<< "$PACKAGES"
      # Ubuntu lets only root make namespaces. The lab drops its privileges inside them.
      - run: sudo env "PATH=$PATH" npm run lab -- "$SUITE" --latest
