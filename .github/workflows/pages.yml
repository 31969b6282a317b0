# Publishes the static site. In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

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
    container: node:20-bookworm # The libraries are built from Debian's source packages.
    steps:
      - uses: actions/checkout@v4
      - run: ./dev site
      - name: Offer the npm package and the extension beside the site
        run: |
          cp build/packages/icewright.vsix build/site
          cp build/packages/icewright-*.tgz build/site/icewright.tgz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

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
        uses: actions/deploy-pages@v4
