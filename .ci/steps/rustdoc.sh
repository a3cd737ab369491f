#!/usr/bin/env bash
# The libraries' documentation builds without a warning.
set -euo pipefail
RUSTDOCFLAGS="-D warnings" cargo doc --quiet --workspace --no-deps
