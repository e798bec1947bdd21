PYTHON ?= python3
BIN = .venv/bin
# For `make url`. Set here, so that a variable of the same name in the shell is not taken up.
URL =
BRANCH =
SITE =
# For `make present`.
LESSON =
# For `make marks` and `make give-back`.
HOMEWORK =
SUBMISSIONS =
GRADES =
COLUMN =
# For `make test`. More than the cores, because much of a browser test is waiting.
WORKERS = 3
MARKER = .venv-homework/bin/python

.PHONY: lab present test test-quick test-platforms test-site test-homework lint bench bench-hub bench-marks \
  refresh site serve url homework marks give-back

# --notebook-dir lets lessons link to the docs. --allow-root is for containers.
lab: .venv/has-lab
	$(BIN)/jupyter lab --config=.jupyter/jupyter_server_config.py --notebook-dir=. --allow-root \
	  $(LAB_OPTIONS) notebooks/00_start_here.ipynb

present: .venv/has-lab
	$(BIN)/python -m scripts.lectures '$(LESSON)' --allow-root $(LAB_OPTIONS)

test: .venv/has-lab .venv/has-test
	$(BIN)/pytest --numprocesses=$(WORKERS) --dist=loadgroup

test-quick: .venv/has-lab .venv/has-test
	$(BIN)/pytest --numprocesses=auto -m "not slow" tests/maths tests/checking tests/widgets

test-platforms: .venv/has-lab .venv/has-test
	$(BIN)/pytest tests/platforms

test-site: site .venv/has-test .venv-homework/ready
	$(BIN)/pytest tests/website

test-homework: .venv/has-lab .venv/has-test .venv-homework/ready
	$(BIN)/pytest tests/homework

lint: .venv/has-lab .venv/has-test .venv/has-site
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx --yes @biomejs/biome@2.6.13 ci --error-on-warnings --line-width=100 --indent-style=space \
	  scripts/site/extension scripts/lectures/extension/static/*.js classroom/live/*.js

bench: site .venv/has-test .venv/has-bench
	$(BIN)/python -m benchmarks.peers
	$(BIN)/python -m benchmarks.widgets
	$(BIN)/python -m benchmarks.dragging
	$(BIN)/python -m benchmarks.functions
	$(BIN)/python -m benchmarks.endurance
	$(BIN)/python -m benchmarks.in_the_browser
	$(BIN)/python -m benchmarks.first_visit '$(PYODIDE)'
	$(BIN)/python -m benchmarks.sitting

bench-hub: .venv/has-lab .venv/has-test .venv/has-bench
	$(BIN)/python -m benchmarks.hub

bench-marks: .venv/has-lab .venv/has-test .venv-homework/ready
	$(BIN)/python -m benchmarks.marking

refresh: .venv/has-lab .venv/has-test
	$(BIN)/python -m scripts.refresh

# PYODIDE is a folder or an address that holds Pyodide. The default is Pyodide's own release.
site: .venv/has-lab .venv/has-site
	$(BIN)/python -m scripts.site --pyodide='$(PYODIDE)'

serve: site
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory site

homework: .venv-homework/ready
	@$(MARKER) -m scripts.homework release

# Passed in the environment, so that a folder's name can hold any character.
marks: export FOLDER = $(value SUBMISSIONS)
marks: .venv-homework/ready
	@$(MARKER) -m scripts.homework mark --number='$(HOMEWORK)' --submissions="$$FOLDER"

give-back: export SHEET = $(value GRADES)
give-back: export HEADING = $(value COLUMN)
give-back: .venv-homework/ready
	@$(MARKER) -m scripts.homework give-back --number='$(HOMEWORK)' --grades="$$SHEET" --column="$$HEADING"

# Not echoed, since the address may hold a token.
url: .venv/has-lab
	@$(BIN)/python -m scripts.set_url --url='$(URL)' --branch='$(BRANCH)' --site='$(SITE)'

# pip is the last thing that venv makes, so a failed attempt is not taken for a finished one.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15))' || { \
	  echo "The course needs Python 3.15 or newer, and '$(PYTHON)' is older or missing."; \
	  echo "Install one, and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.15"; exit 1; } >&2
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

# nbgrader adds its own menus to any JupyterLab beside it, so it has an environment to itself.
.venv-homework/ready: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m venv .venv-homework
	$(MARKER) -m pip install --quiet --editable ".[homework]"
	touch $@
