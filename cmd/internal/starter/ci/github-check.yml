# Judges the checks of a study on every push and pull request. Copy this file to
# .github/workflows/, and set the two paths from the top of your repository.
name: balance

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  STUDY: checks.yaml
  BASELINE: baseline
  # Pin the version that made the baseline, so that new bots do not show as drift.
  PLAYTEST_VERSION: latest

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go install "github.com/playtest/playtest/cmd/playtest@$PLAYTEST_VERSION"
      - run: playtest check "$STUDY" --baseline "$BASELINE" --junit checks.xml --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: checks
          path: checks.xml
          if-no-files-found: ignore
