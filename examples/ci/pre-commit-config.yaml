# Save this as .pre-commit-config.yaml in the repository that holds your rule files.
# Then run `pip install pre-commit` and `pre-commit install` there.
repos:
  # Put the address or folder of rulerun's repository here, and a commit of it, which `git rev-parse HEAD` prints there.
  - repo: https://example.com/REPLACE-ME/rulerun.git
    rev: REPLACE-ME
    hooks:
      - id: rulerun-validate
        args: [--static]  # Write [] to playtest as well, or add --strict to fail on warnings.
