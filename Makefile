PYTHON ?= python3
RUNTIME ?= own
BIN := .venv/bin

.PHONY: play web site test lint bench fonts pictures weights system-packages

play: .venv/play.stamp
	$(BIN)/pocket-arcade

web: site
	$(BIN)/python -m web.serve build/site

site: .venv/web.stamp
	$(BIN)/python -m web.site --runtime $(RUNTIME)

test: system-packages lint
	$(BIN)/pytest

lint: .venv/test.stamp node_modules/stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --python-version 3.12 game web/main.py  # as pygbag's hosted runtime has
	$(BIN)/lint-imports
	node_modules/.bin/eslint .

bench: system-packages .venv/test.stamp node_modules/stamp
	$(BIN)/python -m bench $(ONLY) $(if $(WRITE),--write)

fonts: .venv/test.stamp node_modules/stamp
	$(BIN)/python -m tools.subset_fonts

pictures: .venv/test.stamp
	$(BIN)/python -m tools.readme_picture

weights: .venv/train.stamp
	$(BIN)/python -m tools.train_2048

system-packages:
	@sh tools/system_packages.sh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15))' \
	  || { echo "Install Python 3.15 or later, or name one: make PYTHON=python3.15"; exit 1; }
	@$(PYTHON) -m venv .venv || { echo "Install Python's venv module (Debian: python3-venv)."; exit 1; }

extras.web := [web]
# mypy checks the trainer too, so it needs numba.
extras.test := [web,test,train]
extras.train := [train]

.venv/%.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.$(extras.$*)'
	@touch $@

node_modules/stamp: package.json
	@command -v npm >/dev/null || { echo "Install Node.js 26 or later, with npm."; exit 1; }
	npm install --engine-strict --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@
