#!/usr/bin/env bash
# The solver reproduces the published solution of two-seat `simple` (Busche and Neller, 2017).
set -euo pipefail

check() {
  local found
  found=$(target/debug/tauler odds --preset simple --head-start "$1" | tail -n 1)
  echo "head start $1: $found"
  [[ $found == "First player wins: $2" ]] || { echo "expected $2" >&2; return 1; }
}

check 0 0.536953 &
even=$!
check 200 0.504002
wait "$even"
