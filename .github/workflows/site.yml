name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The tests' browsers are Debian's packages.
    container:
      image: python:3.15-bookworm
      options: --shm-size=2g --init
    permissions:
      contents: read
      pages: read
    env:
      XDG_CACHE_HOME: /tmp/cache
      PUBLISH: ${{ github.ref == 'refs/heads/main' && github.event_name != 'pull_request' }}
    steps:
      - uses: actions/checkout@v7
      - name: Trust the checkout, which belongs to another user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          package-manager-cache: false
      - uses: actions/cache@v6
        with:
          path: /tmp/cache/pocket-arcade
          key: runtime-${{ hashFiles('web/runtime/**') }}
          restore-keys: runtime-
      - run: make test
      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - run: make site
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  # Depends on pygbag's host, so publishing does not wait for it.
  hosted-runtime:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    container:
      image: python:3.15-bookworm
      options: --shm-size=2g --init
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends chromium
      - run: make .venv/test.stamp
      - run: .venv/bin/pytest tests/browser/smoke_hosted.py
