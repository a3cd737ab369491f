#!/usr/bin/env bash
# Runs the Autobahn WebSocket suite against the server's upgrade path and socket code, on loopback.
#
# The suite needs Python 2.7. Name its `wstest` in WSTEST, or have micromamba, which installs it under target/.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -z "${WSTEST:-}" ]; then
  home=$PWD/target/autobahn
  WSTEST=$home/bin/wstest
  if [ ! -x "$WSTEST" ]; then
    micromamba create --yes --quiet --prefix "$home" --channel conda-forge python=2.7 pip
    "$home/bin/pip" install --quiet autobahntestsuite
  fi
fi
WSTEST=$WSTEST cargo test --workspace --lib -- --ignored --show-output autobahn
