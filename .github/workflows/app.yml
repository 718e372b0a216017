name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Some notices come from Debian's packages, so Linux fetches them for all three systems.
  licences:
    runs-on: ubuntu-22.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: sudo apt-get update && python -m pip install -e ".[app]"
      - run: python -m tools.installers.native_licences build/native-licences
      - uses: actions/upload-artifact@v7
        with:
          name: native-licences
          path: build/native-licences
          if-no-files-found: error

  app:
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        # The app runs on no older glibc than it was built on, and Debian 12's is older than 24.04's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: native-licences
          path: build/native-licences
      - name: Install what the tests in a real window need
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool speech-dispatcher
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - name: Install
        run: python -m pip install -e ".[dev,app]"
      - name: Test
        run: python -m pytest
      - name: Build the installer
        run: python -m tools.installers
      - uses: actions/upload-artifact@v7
        with:
          name: indian-rummy-${{ runner.os }}-${{ runner.arch }}
          path: dist/indian-rummy*
          if-no-files-found: error
