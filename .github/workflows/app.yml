name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install what the real-window test needs
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - name: Install
        run: python -m pip install -e ".[dev,app]"
      - name: Test
        run: python -m pytest
      - name: Build
        run: python -m tools.build_app

      # An artifact loses executable bits and symbolic links, so the app is packed first.
      - name: Pack for Linux
        if: runner.os == 'Linux'
        run: tar -czf dist/indian-rummy.tar.gz -C dist "Indian Rummy"
      - name: Pack for macOS
        if: runner.os == 'macOS'
        run: ditto -c -k --keepParent "dist/Indian Rummy.app" dist/indian-rummy.zip
      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: Compress-Archive -Path "dist/Indian Rummy" -DestinationPath dist/indian-rummy.zip
      - uses: actions/upload-artifact@v4
        with:
          name: indian-rummy-${{ runner.os }}-${{ runner.arch }}
          path: dist/indian-rummy.*
          if-no-files-found: error
