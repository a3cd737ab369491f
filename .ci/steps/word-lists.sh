#!/usr/bin/env bash
# Debian's Catalan and Norwegian lists load as they are, are cached, and give whole games of
# their own words.
set -euo pipefail
source .ci/lib.sh
need_packages wcatalan wnorwegian python3-websocket
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

for from_cache in false true; do
  exec 3< <(exec target/debug/tauler-server --listen 127.0.0.1:0 --data "$scratch" --bot-delay-ms 0 \
    --lexicon catalan=/usr/share/dict/catalan --lexicon norwegian=/usr/share/dict/bokmaal \
    2>"$scratch/log")
  server=$!
  read -r -t 120 -u 3 _ _ address || { cat "$scratch/log" >&2 && exit 1; }
  [ "$(grep -c "skipped_unspellable=[1-9].*from_cache=$from_cache" "$scratch/log")" = 2 ] ||
    { cat "$scratch/log" >&2 && exit 1; }
  /usr/bin/python3 .ci/steps/word-lists.py "$address" catalan /usr/share/dict/catalan utf-8
  /usr/bin/python3 .ci/steps/word-lists.py "$address" norwegian /usr/share/dict/bokmaal latin-1
  kill "$server"
  wait "$server" || true
  server=
done
