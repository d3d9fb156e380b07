PYTHON ?= python3
BIN := .venv/bin

.PHONY: play deploy micropython test test-slow lint lint-web bench docs

play: .venv/installed
	$(BIN)/lantern

deploy: .venv/installed
	$(BIN)/lantern deploy

# The two builds of MicroPython that some tests run on. Each is fetched once.
micropython: .venv/installed
	$(BIN)/python -m host_sim.bench.vm
	$(BIN)/python -m host_sim.web.runtime

test: micropython
	$(BIN)/pytest -n auto --dist worksteal

test-slow: micropython
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-web:
	cd host_sim/web && npx --yes --package typescript@7.1.2 tsc
	cd host_sim/web && npx --yes @biomejs/biome@2.6.12 check --error-on-warnings

bench: .venv/installed
	$(BIN)/python -m host_sim.bench.vm
	$(BIN)/lantern bench

docs: .venv/installed
	$(BIN)/python -m tests.api_page

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else "Lantern needs Python 3.11 to 3.14: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --editable '.[dev]'
	@# pip would do this on one core, and for the libraries' own tests too.
	-@$(BIN)/python -m compileall -qq -j0 -x '/(tests|templates|mypyc?)/' .venv/lib host_sim
	touch $@
