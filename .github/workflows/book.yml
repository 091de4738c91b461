# Publishes the book. In the repository's settings, under Pages, choose GitHub Actions as the source.
name: Book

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
    container: debian:12 # the system that the book is tested on
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3 # for GCC 16, CMake 4.4 and emscripten
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ./workbook book --pdf
      - run: test -s build/labs/labs.js # the launcher goes on without the labs if it cannot install emscripten
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/book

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
