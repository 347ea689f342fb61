# Plays a large study as eight shards, and merges them. Copy this file to
# .github/workflows/. If a shard fails, re-run the failed jobs.
name: study

on:
  workflow_dispatch:
    inputs:
      study:
        description: The study file, from the top of the repository
        default: checks.yaml
      games:
        description: Games per arm
        default: "1000000"

permissions:
  contents: read

env:
  STUDY: ${{ inputs.study }}
  GAMES: ${{ inputs.games }}
  PLAYTEST_VERSION: latest

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go install "github.com/playtest/playtest/cmd/playtest@$PLAYTEST_VERSION"
      - run: playtest run "$STUDY" --games "$GAMES" --shard "$SHARD/$SHARDS" --no-plots --out "$RUNNER_TEMP/shard"
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shard
          overwrite: true

  merge:
    needs: shard
    # Runs after a failed shard too, so that its log names what is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go install "github.com/playtest/playtest/cmd/playtest@$PLAYTEST_VERSION"
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - run: playtest merge shards/* --out merged
      - uses: actions/upload-artifact@v4
        with:
          name: result
          path: merged
          overwrite: true
