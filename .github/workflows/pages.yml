name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - name: Install poppler
        # The tests of printing read their PDF files with it.
        run: sudo apt-get update -q && sudo apt-get install -qy poppler-utils
      - name: Test
        run: python build.py test
        env:
          # The runner's own Chrome: Ubuntu's "chromium" may be only a stub for a snap.
          OMINO_CHROMIUM: /usr/bin/google-chrome
      - name: Build
        # The picture of a link's preview needs the site's whole address.
        run: |
          host="${GITHUB_REPOSITORY_OWNER,,}.github.io" name="${GITHUB_REPOSITORY#*/}"
          if [ "${name,,}" = "$host" ]; then name=""; fi
          OMINO_SITE_URL="https://$host/$name" python build.py
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
