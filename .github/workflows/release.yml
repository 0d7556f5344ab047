# A tag such as v1.2.3 makes a GitHub release with archives, wheels, the npm package and the page,
# and puts the page on GitHub Pages. Run by hand, this only builds them.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          # manylinux2014 asks only for glibc 2.17, which CentOS 7 has.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, manylinux: "2014" }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, manylinux: "2014" }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-pc-windows-msvc, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      # A student's Windows may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          target: ${{ matrix.target }}
          manylinux: ${{ matrix.manylinux || 'auto' }}
          args: --release --out wheels
      - name: Install the wheel, and check a C++ file with it
        run: |
          python -m pip install --no-index wheels/*.whl
          knockon accordion check src/check/package/accordion/solution.cpp
      - name: The tag must be the version
        if: github.ref_type == 'tag'
        run: test "$(knockon --version)" = "knockon ${GITHUB_REF_NAME#v}"
      - name: Put the same program in an archive
        run: |
          name=knockon-$TARGET
          mkdir dist "$name"
          cp wheels/*.whl dist
          python -m zipfile --extract wheels/*.whl unpacked
          cp unpacked/*.data/scripts/knockon* README*.md LICENSE-* "$name"
          if [[ $RUNNER_OS == Windows ]]; then
              python -m zipfile --create "dist/$name.zip" "$name"
          else
              chmod +x "$name/knockon"
              tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.target }}
          path: dist

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup default 1.95
      - name: Build the page and the npm package
        run: |
          mkdir dist site
          web/build
          cp web/dist/knockon.html dist
          cp web/dist/knockon.html site/index.html
          npm pack ./wasm --pack-destination dist
      - uses: actions/upload-artifact@v6
        with:
          name: release-web
          path: dist
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  release:
    if: github.ref_type == 'tag'
    needs: [command, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: sha256sum -- * > ../SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* SHA256SUMS --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
