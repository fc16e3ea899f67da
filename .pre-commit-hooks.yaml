- id: rulerun-validate
  name: rulerun validate
  description: Check games, house rules and scenarios, and those that build on them. Other YAML files are skipped.
  entry: rulerun validate --skip-other --dependents
  args: [--static]
  language: python
  files: (?i)\.ya?ml$
  always_run: true  # A commit that only deletes a file names none.
  require_serial: true
