#!/usr/bin/env bash
# The benchmark still runs, on a tiny load with no peers, and its JavaScript is sound.
set -euo pipefail
source .ci/lib.sh
need_packages postgresql nats-server procps
command -v npm >/dev/null || need_packages nodejs npm

# `cargo test --workspace` reuses what is compiled, where `cargo bench` would build for release.
report=$(cargo test --quiet --workspace --bench cost -- --bench --tiny --runs 1 --servers tauler,floor \
  --baseline-bin "${CARGO_TARGET_DIR:-target}/debug/tauler-server")
for figure in 'CPU time a move' 'p99' 'last watcher' 'memory a connection' 'memory a room' 'bot games' 'start-up' 'a tenth' \
  'the baseline' 'two deliveries' 'a newcomer' 'paired at the first try' 'unread GETs' 'watchers chat' 'a class of' \
  'followers . rooms made . 3 of 3' \
  'sign-ins at once . got in at the first try . 4 of 4' 'an .inbox' 'the upgrade from format 1' 'twice that with no rooms' 'a lost update'; do
  grep -q "^|.*$figure" <<<"$report" || { echo "the report lacks '$figure':"$'\n'"$report"; exit 1; }
done
# A load that breaks is reported as a miss, and a tiny one has no reason to break.
if grep -E '^\|.*(failed|died)' <<<"$report"; then exit 1; fi

cd server/benches/peers
npm ci --prefer-offline --no-audit --no-fund --loglevel=error
npm run --silent check
