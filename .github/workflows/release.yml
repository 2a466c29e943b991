# Builds the packages for each system, and attaches them to a draft release when a version is tagged.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  debian:
    strategy:
      matrix:
        target: [linux, windows]
    runs-on: ubuntu-latest
    container: debian:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: tools/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: build/packages/

  try-on-windows:
    needs: debian
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: |
          Expand-Archive (Get-Item shaderferry-*.zip) program
          program/bin/shaderferry.exe convert program/share/doc/shaderferry/examples/unity -o "Gödot game"

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install isa-l
      - run: git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
      - run: |
          export VCPKG_ROOT="$RUNNER_TEMP/vcpkg"
          cmake --preset vcpkg
          cmake --build --preset vcpkg
          build/vcpkg/shaderferry convert examples/unity -o "Gödot game"
          cpack --config build/vcpkg/CPackConfig.cmake -G TGZ -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.tar.gz

  publish:
    if: github.ref_type == 'tag'
    needs: [debian, try-on-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" shaderferry*
        env:
          GH_TOKEN: ${{ github.token }}
