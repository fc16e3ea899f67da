# Save this as .pre-commit-config.yaml in the repository that holds your rule files, and run `pre-commit install`.
repos:
  # Put the address of rulerun's repository, and a tag or commit of it, in place of these.
  - repo: https://example.com/REPLACE-ME/rulerun.git
    rev: REPLACE-ME
    hooks:
      - id: rulerun-validate
        args: [--static]  # Write [] to playtest as well, or add --strict to fail on warnings.
