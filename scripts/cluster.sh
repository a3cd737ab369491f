#!/usr/bin/env bash
# Runs PostgreSQL, NATS and three Tauler nodes on loopback, from installed programs
# (on Debian: postgresql and nats-server).
#
#   scripts/cluster.sh start|stop [postgres|nats|nodes]...     all three if none is named
#
# CLUSTER_DIR     where data and logs stay between runs (default: tauler-cluster in the temporary folder)
# POSTGRES_PORT   55432      NATS_PORT   54222      FIRST_NODE_PORT   7881, and the two after it
# SERVER_BIN      the server to run (default: a release build of this checkout)
#
# Neither service asks for a password, so this is for trying things out on your own machine.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
dir=${CLUSTER_DIR:-${TMPDIR:-/tmp}/tauler-cluster}
postgres_port=${POSTGRES_PORT:-55432}
nats_port=${NATS_PORT:-54222}
first_node_port=${FIRST_NODE_PORT:-7881}
PATH=$PATH:/usr/sbin:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)

fail() {
  echo "error: $*" >&2
  exit 1
}

need() {
  command -v "$1" >/dev/null || fail "$1 is not installed; on Debian, install the package $2"
}

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- env PATH="$PATH" "$@"); else "$@"; fi
}

is_running() {
  local state
  [ -f "$dir/$1.pid" ] && state=$(ps -o stat= -p "$(cat "$dir/$1.pid")") && [[ $state != *Z* ]]
}

# Starts a program in the background, and waits until its log says that it is ready.
launch() {
  local name=$1 ready=$2
  shift 2
  is_running "$name" && return
  "$@" >"$dir/$name.log" 2>&1 </dev/null &
  echo $! >"$dir/$name.pid"
  until grep -qs "$ready" "$dir/$name.log"; do
    is_running "$name" || fail "$name did not start: $(tail -n 3 "$dir/$name.log")"
    sleep 0.05
  done
}

halt() {
  if is_running "$1"; then kill "$(cat "$dir/$1.pid")"; fi
  while is_running "$1"; do sleep 0.05; done
  rm -f "$dir/$1.pid" "$dir/$1.log"
}

start_postgres() {
  need pg_ctl postgresql
  if [ ! -d "$dir/postgres" ]; then
    mkdir "$dir/postgres"
    if [ "$(id -u)" = 0 ]; then chmod o+x "$dir" && chown postgres "$dir/postgres"; fi
    as_postgres initdb --no-sync -D "$dir/postgres/data" -U tauler -A trust -E UTF8 --locale=C >/dev/null
  fi
  as_postgres pg_ctl status -D "$dir/postgres/data" >/dev/null ||
    as_postgres pg_ctl start -s -w -D "$dir/postgres/data" -l "$dir/postgres/log" \
      -o "-h 127.0.0.1 -p $postgres_port -k ''" </dev/null
}

stop_postgres() {
  if [ -f "$dir/postgres/data/postmaster.pid" ]; then
    as_postgres pg_ctl stop -s -w -m "${POSTGRES_STOP_MODE:-fast}" -D "$dir/postgres/data"
  fi
}

start_nats() {
  need nats-server nats-server
  touch "$dir/nats.conf"
  launch nats 'Server is ready' nats-server -a 127.0.0.1 -p "$nats_port" -c "$dir/nats.conf"
}

stop_nats() {
  halt nats
}

start_nodes() {
  local server=${SERVER_BIN:-}
  if [ -z "$server" ]; then
    (cd "$root" && cargo build --release -p tauler-server)
    server=${CARGO_TARGET_DIR:-$root/target}/release/tauler-server
  fi
  for node in 0 1 2; do
    launch "node$node" '^listening on' "$server" --listen "127.0.0.1:$((first_node_port + node))" --data "$dir/node$node" \
      --database-url "postgres://tauler@127.0.0.1:$postgres_port/postgres" --nats-url "nats://127.0.0.1:$nats_port"
    echo "node$node: $(grep '^listening on' "$dir/node$node.log") (process $(cat "$dir/node$node.pid"))"
  done
}

stop_nodes() {
  for node in 0 1 2; do halt "node$node"; done
}

case ${1:-} in
  start) parts=(postgres nats nodes) ;;
  stop) parts=(nodes nats postgres) ;;
  *) echo "usage: $0 start|stop [postgres|nats|nodes]..." >&2 && exit 2 ;;
esac
verb=$1
shift
[ $# -eq 0 ] || parts=("$@")
mkdir -p "$dir"
dir=$(cd "$dir" && pwd)
for part in "${parts[@]}"; do
  declare -F "${verb}_$part" >/dev/null || fail "there is no part '$part'; give postgres, nats or nodes"
  "${verb}_$part"
done
