# Save this as .github/workflows/rules.yml in the repository that holds your rule files.
name: Rules

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install rulerun
        # Put the address of rulerun's repository in place of this one.
        run: pip install "git+https://example.com/REPLACE-ME/rulerun.git"
      - name: Validate and playtest
        run: rulerun validate --strict --format github .
      # Take this step out if you have no scenarios.
      - name: Run the scenarios
        run: rulerun test .
