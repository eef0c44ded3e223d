# A tag such as v0.1.0 makes a release and publishes the page. All the work is in .ci/release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  pages: write
  id-token: write

jobs:
  release:
    # The oldest system that the Linux downloads are to run on.
    runs-on: ubuntu-22.04
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/configure-pages@v5
        id: pages
      - run: .ci/release "$ADDRESS/"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md target/downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/packing/page
      - uses: actions/deploy-pages@v4
