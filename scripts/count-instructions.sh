#!/usr/bin/env bash
# Prints the move generator's instructions a position, by callgrind, for a file of positions.
# A run on an empty file is subtracted, which leaves out the start and the word list.
set -euo pipefail
positions=$(realpath "${1:?usage: $0 POSITIONS.jsonl}")
cd "$(dirname "$0")/.."
cargo build --quiet --release -p tauler-games --example word_lab

instructions() {
  valgrind --tool=callgrind --callgrind-out-file=/dev/null \
    "${CARGO_TARGET_DIR:-target}/release/examples/word_lab" count "$1" "$2" 2>&1 |
    awk '/Collected/ { print $NF }'
}

count=$(grep -c . "$positions")
start=$(instructions /dev/null all)
for work in all best; do
  total=$(instructions "$positions" "$work")
  echo "$work: $(((total - start) / count)) instructions a position, over $count positions"
done
