ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
# Without cached bytecode, every server that a test starts would compile the code again.
unexport PYTHONDONTWRITEBYTECODE
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
MODS := maze-level cave-creatures stone-golem halfling well healing-potions cave-deck extra-spells magic-shields

.PHONY: run dev test coverage lint install-check bench load soak screenshots reference

run: .venv/to-run
	@$(BIN)/necropolis serve $(ARGS)

test: .venv/to-develop
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

coverage: .venv/to-develop
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder --cov campaigns --cov rules --cov necropolis \
		--cov-branch --cov-report term:skip-covered tests/rules tests/content tests/web $(ARGS)

dev: export NECROPOLIS_HOME = .venv/dev-home
dev: .venv/to-develop
	$(BIN)/watchfiles "$(BIN)/necropolis serve --host 127.0.0.1 --no-browser $(ARGS)" \
		necropolis campaigns rules templates static

lint: export NECROPOLIS_HOME = .venv/lint-home
lint: .venv/to-develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint templates
	$(BIN)/lint-imports
	$(BIN)/necropolis makemigrations --check --dry-run

install-check: .venv/to-develop
	$(BIN)/python -m scripts.install_check

bench: .venv/to-develop
	$(BIN)/python -m scripts.benchmark $(ARGS)

load: .venv/to-develop
	$(BIN)/python -m scripts.load $(ARGS)

soak: export NECROPOLIS_HOME = .venv/soak-home
soak: .venv/to-develop
	$(BIN)/necropolis autoplay dark-necropolis --games 200
	$(BIN)/necropolis autoplay dark-necropolis --games 20 --level 10
	for quest in catacombs-1 catacombs-2 catacombs-3 catacombs-4 catacombs-5 catacombs-6 dungeon-bash maze; \
		do $(BIN)/necropolis autoplay $$quest --games 100 || exit; done
	for mods in $(MODS) $$(echo $(MODS) | tr ' ' ,); do for adventure in catacombs-1 dark-necropolis; \
		do $(BIN)/necropolis autoplay $$adventure --games 5 --mods $$mods || exit; done; done
	SOAK=1 $(BIN)/pytest --numprocesses 2 tests/rules/test_properties.py tests/rules/test_fuzzing.py \
		tests/content/test_maze.py tests/web/test_spoilers.py \
		tests/hosting/test_laptop.py::test_a_killed_server_keeps_every_acknowledged_action_and_half_applies_none
	$(BIN)/pytest -m soak
	$(BIN)/python -m scripts.fairness
	$(BIN)/python -m scripts.load

screenshots: .venv/to-develop
	$(BIN)/python -m scripts.screenshots

reference: .venv/to-run
	$(BIN)/python -m rules.content.reference docs

.venv/to-run: pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 15) or sys.exit('Necropolis needs Python 3.15 or later. Try: make run PYTHON=python3.15')"
	$(PYTHON) -m venv --clear .venv
	$(INSTALL) .
	@touch $@

.venv/to-develop: .venv/to-run
	$(INSTALL) ".[dev]"
	@touch $@
