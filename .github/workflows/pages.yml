name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    env:
      CHROMIUM: /usr/bin/google-chrome
      # Warnings are denied, so a newer Clippy could stop publishing. A rust-toolchain.toml would
      # pin it too, but breaks Cargo wherever rustup can't download.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/cache@v6
        with:
          path: |
            .tools
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Find the site's address, for the picture of link previews
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          echo "SITE_URL=$address" >> "$GITHUB_ENV"
      # Leaves the site that it has tested in dist/.
      - run: .ci/run
      # After the tests, so that none of them reaches a server outside.
      - name: List the relays and referees for online matches
        env:
          RELAYS: ${{ vars.RELAYS }}
          REFEREES: ${{ vars.REFEREES }}
        run: |
          archive=$(cargo xtask package --no-build --relay "$RELAYS" --referee "$REFEREES")
          tar -xzf "$archive" -C dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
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
