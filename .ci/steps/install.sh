#!/usr/bin/env bash
# Installs the server and the client outside the checkout, from Git and from packaged crates, and plays with each pair.
set -euo pipefail
source .ci/lib.sh
need_packages curl git

checkout=$PWD
name=tauler-install-$$
work=$(mktemp -d)
repository=$work/$name
touch "$work/began"

forget_sources() { rm -rf "$work/crates" "${CARGO_HOME:-$HOME/.cargo}"/git/{db,checkouts}/"$name"-*; }
clean_up() {
  kill "${server:-}" 2>/dev/null || true
  wait
  forget_sources
  # No later run can reuse these.
  find "$checkout/target/debug/deps" -name '*tauler*' -newer "$work/began" -delete
  rm -rf "$work"
}
trap clean_up EXIT

# Compiled dependencies are shared with the checkout; the programs are not.
export CARGO_BUILD_BUILD_DIR=$checkout/target CARGO_TARGET_DIR=$work/target CARGO_INCREMENTAL=0
export TAULER_CONFIG_DIR=$work/config

# Cargo never looks for changes in a Git checkout of its own, and would take an earlier run's build of our crates.
# A setting that is new in each run, on the crate that the others depend on, makes it build all four.
afresh=profile.dev.package.tauler-protocol.codegen-units=$(date +%s)

install() { # ROOT ARGUMENTS
  cargo install --quiet --debug --locked --root "$work/$1" --config "$afresh" \
    --config profile.dev.debug=false --config profile.dev.package.tauler-games.opt-level=0 "${@:2}"
}

play() { # ROOT
  local bin=$work/$1/bin url
  "$bin/tauler-server" --listen 127.0.0.1:0 --data "$work/$1/data" --log warn >"$work/$1/listening" &
  server=$!
  until grep -qs listening "$work/$1/listening"; do kill -0 "$server"; sleep 0.1; done
  url=$(sed -n '1s/listening on //p' "$work/$1/listening")

  expect_page "$url" "$checkout"
  play_both_games '\n' "$bin/tauler" --server "$url"
  expect_both_games_finished "$bin/tauler" --server "$url"

  kill "$server"
  wait "$server"
  echo "installed $1: the page is whole, and both games play"
}

# A repository of the working tree, so that changes are checked before they are committed.
mkdir "$repository"
git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -T - -c | tar -x -C "$repository"
cd "$repository"
git init --quiet
git add --all
git -c user.name=CI -c user.email=ci@localhost -c commit.gpgsign=false commit --quiet --message Snapshot
cargo package --quiet --workspace --locked --no-verify
cd "$work"

install from-git --git "file://$repository" tauler-server tauler-cli

mkdir crates
for crate in target/package/*.crate; do
  tar -xzmf "$crate" -C crates
  folder=crates/$(basename "$crate" .crate)
  cmp "$folder/LICENSE" "$checkout/LICENSE"
  test -s "$folder/README.md"
done
# Whatever the crates lack can now be found nowhere.
rm -rf "$repository"
patches=()
for library in tauler-protocol tauler-games; do
  patches+=(--config "patch.crates-io.$library.path='$(echo "$work/crates/$library"-*)'")
done
install from-crates --path crates/tauler-server-* "${patches[@]}"
install from-crates --path crates/tauler-cli-* "${patches[@]}"

forget_sources
play from-git
play from-crates
