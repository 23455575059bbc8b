# Both registries trust this workflow by its OIDC identity, so no token is stored.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # Built apart, so that no build tool runs in the job that may publish.
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/tools
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version deno.json)"
      - run: deno task setup && deno task build:npm
      - run: node npm/pack.mjs "$RUNNER_TEMP/tarballs" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Test the tarballs' files, and compare them with tsc's
        run: deno task test
      - uses: actions/upload-artifact@v6
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs
          if-no-files-found: error

  # One job, so that neither registry releases until both have been checked.
  publish:
    needs: [ci, pack]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: actions/setup-node@v7
        with:
          node-version: 24 # its npm publishes without a token, and adds provenance
          package-manager-cache: false
      - uses: actions/download-artifact@v7
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs

      - name: Check that the repository is public, as provenance requires
        env:
          VISIBILITY: ${{ github.event.repository.visibility }}
        run: test "$VISIBILITY" = public
      - name: Check that npm would take every package
        run: node npm/publish.mjs check "$RUNNER_TEMP/tarballs"
      # JSR cannot be asked beforehand, so it goes first. It skips a version that it has.
      - run: deno publish
        env:
          DENO_NO_PACKAGE_JSON: "1" # it lists only tools, which this job lacks
      - run: node npm/publish.mjs publish "$RUNNER_TEMP/tarballs"
