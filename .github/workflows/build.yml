name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 25, cache: maven}
      - run: sudo apt-get update && sudo apt-get install --yes xvfb xdotool openbox weston ffmpeg shellcheck mesa-vulkan-drivers
      # The original ocean and the reference frames are not in the repository, so their cases skip here.
      - run: CI='' scripts/test

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-14, windows-2022]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 25, cache: maven}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes mesa-vulkan-drivers
      - run: mvn --batch-mode --no-transfer-progress -Pall-platforms package
      # On Windows this is Git Bash.
      - run: scripts/swell list
        shell: bash
      - if: runner.os == 'Windows'
        run: scripts\swell.cmd list
        shell: cmd
      - if: runner.os != 'Windows'
        run: |
          scripts/package --output "$RUNNER_TEMP/swell"
          cd "$RUNNER_TEMP"
          swell/bin/swell info
          swell/bin/swell render ocean --size 320x180 --output ocean.png
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          scripts/package.ps1 -Output "$env:RUNNER_TEMP/swell"
          Set-Location $env:RUNNER_TEMP
          swell/bin/swell.cmd info
          swell/bin/swell.cmd render ocean --size 320x180 --output ocean.png
      # An artifact keeps neither links nor the right to execute; a tar file does.
      - run: tar -czf swell.tar.gz swell
        working-directory: ${{ runner.temp }}
      - uses: actions/upload-artifact@v4
        with:
          name: swell-${{ runner.os }}
          path: |
            ${{ runner.temp }}/swell.tar.gz
            ${{ runner.temp }}/ocean.png
