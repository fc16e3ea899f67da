- id: rulerun-validate
  name: rulerun validate
  description: Check games, house rules and scenarios. Other YAML files are skipped.
  entry: rulerun validate --skip-other
  args: [--static]
  language: python
  files: (?i)\.ya?ml$
  require_serial: true
