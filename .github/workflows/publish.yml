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

  # Built apart, so that no build tool runs in a job that may publish.
  pack:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version deno.json)"
      - run: deno task build:npm
      - name: Pack, naming the repository as provenance requires
        working-directory: npm/dist
        run: |
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npm pack
      - uses: actions/upload-artifact@v6
        with:
          name: tarball
          path: npm/dist/*.tgz
          if-no-files-found: error

  jsr:
    needs: [ci, pack]
    runs-on: ubuntu-latest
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
      # JSR adds provenance to whatever is published from GitHub Actions.
      - run: deno publish

  npm:
    needs: [ci, pack]
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24 # its npm can publish without a token
      - uses: actions/download-artifact@v7
        with:
          name: tarball
      - run: npm publish ./*.tgz --provenance --access public
