#!/usr/bin/env bash
# Builds both programs for Windows, and plays with them under Wine.
set -euo pipefail
source .ci/lib.sh
need_packages curl gcc-mingw-w64-x86-64 wine wine64

target=x86_64-pc-windows-gnu
built=$PWD/target/windows

# Where rustup cannot fetch the target, its standard library is built from conda-forge's copy of the source.
build_standard_library() {
  local library=$built/source/lib/rustlib/src/rust/library part
  [ -d "$library" ] ||
    micromamba create --yes --quiet --no-deps --prefix "$built/source" --channel conda-forge "rust-src=$(rustc --version | cut -d ' ' -f 2)"
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std __CARGO_TESTS_ONLY_SRC_ROOT=$library
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-L $built"
  for part in rsbegin rsend; do
    rustc --target "$target" --emit obj --cap-lints allow -o "$built/$part.o" "$library/rtstartup/$part.rs"
  done
}

[ -d "$(rustc --print target-libdir --target "$target")" ] || build_standard_library
cargo build --quiet --workspace --bins --target "$target" --target-dir "$built"

work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all
clean_up() {
  # Ends what runs in this prefix, and nothing else.
  wineserver --kill || true
  wait
  rm -rf "$work"
}
trap clean_up EXIT
wineboot --init >/dev/null 2>&1

# Rust takes its random bytes from a call of Windows 10, which Wine 8.0 has only under an older name.
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -f "$random" ] || x86_64-w64-mingw32-gcc -shared -o "$random" -x c - <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T size) { return RtlGenRandom(bytes, size); }
C

server() { wine "$built/$target/debug/tauler-server.exe" "$@"; }
client() { wine "$built/$target/debug/tauler.exe" --server "$url" "$@"; }

start() { # FLAGS
  rm -f "$work/listening"
  server --listen 127.0.0.1:0 --log warn --bot-delay-ms 0 "$@" >"$work/listening" </dev/null &
  until grep -qs listening "$work/listening"; do kill -0 $!; sleep 0.1; done
  url=$(sed -n '1s/listening on //p' "$work/listening" | tr -d '\r')
}

# With the default folders of both programs.
start
expect_text "$(server --listen 127.0.0.1:0 2>&1 || true)" "another tauler-server is using it"
expect_page "$url" .
play_both_games '\r\n' client

# The second backup replaces the first.
mkdir "$WINEPREFIX/drive_c/copy"
for _ in 1 2; do server backup 'C:\copy\tauler.db' >/dev/null; done

for store in '' '--data=C:\copy'; do
  wineserver --kill
  wait
  start ${store:+"$store"}
  expect_both_games_finished client
done
server check >/dev/null
echo "under $(wine --version): both games play, and outlive a kill and a restore"
