#!/usr/bin/env bash
# Fuzzes request handling with libFuzzer, on stable Rust, for SECONDS (default 600). Needs a C++ compiler.
#
#   scripts/fuzz.sh [SECONDS]
#
# With TMPDIR=/dev/shm no input waits for the disk.
set -euo pipefail

# Cargo calls this script again as its compiler wrapper, so that only our own crates are instrumented.
if [ -n "${TAULER_FUZZ_WRAPPER:-}" ]; then
  [[ ${CARGO_PKG_NAME:-} == tauler-* && ${CARGO_CRATE_NAME:-} != build_script_* ]] || exec "$@"
  exec "$@" -C passes=sancov-module -C llvm-args=-sanitizer-coverage-level=3 \
    -C llvm-args=-sanitizer-coverage-inline-8bit-counters -C llvm-args=-sanitizer-coverage-pc-table \
    -C llvm-args=-sanitizer-coverage-trace-compares
fi

script=$(realpath "$0")
cd "$(dirname "$script")/../server/fuzz"
cp ../../Cargo.lock .
TAULER_FUZZ_WRAPPER=1 RUSTC_WRAPPER=$script cargo build --release --target-dir target

# The seeds are runs of three sample requests, for each room.
mkdir -p corpus artifacts
samples=artifacts/samples.jsonl
cat ../tests/fixtures/requests*.jsonl >"$samples"
for room in 0 1 2 3 4; do
  for line in $(seq "$(wc -l <"$samples")"); do
    { printf "\\$room" && sed -n "$line,$((line + 2))p" "$samples"; } >"corpus/seed-$room-$line"
  done
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
TMPDIR=$scratch target/release/requests corpus -max_total_time="${1:-600}" -max_len=1024 -artifact_prefix=artifacts/
