#!/usr/bin/env bash
# Shows from the system calls that a move is synced to disk before anyone hears of it.
set -euo pipefail
source .ci/lib.sh
need_packages strace
cargo test --workspace --test server -- --ignored the_sync_comes_before
