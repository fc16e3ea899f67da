"""The intermediate representation (IR): all that a backend needs in order to run a ruleset."""
