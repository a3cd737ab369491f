#!/usr/bin/env bash
# The fuzz target is a workspace of its own, so the main checks do not reach it.
set -euo pipefail
source .ci/lib.sh
need_packages g++
cp Cargo.lock server/fuzz/
cargo fmt --check --manifest-path server/fuzz/Cargo.toml
cargo clippy --manifest-path server/fuzz/Cargo.toml --target-dir target -- -D warnings
