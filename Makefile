PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play serve editor test test-oldest lint

play: $(VENV)/.playing
	$(BIN)/rulerun play rulesets/jumanji.yaml $(FLAGS)

serve: $(VENV)/.playing editor
	$(BIN)/rulerun serve $(FLAGS)

# This does nothing if the bundle is current, and succeeds even if npm does not.
editor: | $(BIN)/pip
	@$(BIN)/python codemirror/bundle.py

test: $(VENV)/.developing editor
	$(BIN)/pytest -n auto $(FLAGS)

test-oldest: $(VENV)/.developing editor
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(PYTHON) -m venv --clear $(VENV)/oldest
	$(BIN)/uv pip install --quiet --python $(VENV)/oldest --resolution lowest-direct --editable . --requirement pyproject.toml --extra dev
	$(VENV)/oldest/bin/pytest -n auto $(FLAGS)

lint: $(VENV)/.developing node_modules/.linting
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint --max-warnings 0

node_modules/.linting: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

# pip comes last, so it marks a whole environment: a try without Debian's python3-venv leaves only links to Python.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "rulerun needs Python 3.11 or later: try make PYTHON=python3.11")'
	@rm -f $(BIN)/python $(BIN)/python3
	$(PYTHON) -m venv $(VENV)

$(VENV)/.playing: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.developing: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.playing
