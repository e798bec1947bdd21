# The weekly run tells you when a new release of a library breaks a lesson.
# In a fork, enable it on the Actions tab. GitHub pauses it after 60 days with no activity.
name: Test

on:
  push:
  pull_request:
  schedule:
    - cron: "23 5 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Some tests run files from earlier releases.
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - run: make lint
      - run: make test
