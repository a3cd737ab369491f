#!/usr/bin/env bash
# The published protocol and the example clients, checked with other people's tools against the real server.
set -euo pipefail
source .ci/lib.sh
command -v npm >/dev/null || need_packages nodejs npm
python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
[ -n "${CHROMIUM:-}" ] || need_packages chromium
cd protocol-tests

[ node_modules/.package-lock.json -nt package-lock.json ] ||
  npm ci --ignore-scripts --no-audit --no-fund --loglevel error
[ -d .venv ] || python3 -m venv .venv
.venv/bin/pip install --quiet --disable-pip-version-check --requirement requirements.txt

# Copies, so that they find their libraries here and can lean on nothing beside them.
rm -rf examples
mkdir examples
cp ../docs/examples/{bot.py,watch.mjs,watch.html} examples/
sed '1,/<script/d; /<\/script>/,$d' examples/watch.html >examples/page.js

.venv/bin/ruff check --no-cache --line-length 100 --select E,F,W,I,N,B,UP,ASYNC,SIM examples/bot.py ../.ci/steps/*.py
.venv/bin/ruff format --no-cache --line-length 100 --diff examples/bot.py ../.ci/steps/*.py
.venv/bin/mypy --strict --cache-dir .venv/mypy-cache examples/bot.py ../.ci/steps/layers.py
node_modules/.bin/eslint .
node_modules/.bin/tsc

node --test --test-reporter spec --test-timeout 300000 schemas.test.js examples.test.js
