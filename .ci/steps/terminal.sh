#!/usr/bin/env bash
# Plays both games by key on the full screen of real 80x24 terminals, through a server restart.
set -euo pipefail
source .ci/lib.sh
need_packages tmux

bin=$PWD/target/debug
work=$(mktemp -d)
export LC_ALL=C.UTF-8 TAULER_CONFIG_DIR=$work/config
terminals() { tmux -u -f /dev/null -S "$work/tmux" "$@"; }
trap 'terminals kill-server 2>/dev/null || true; kill "${server:-}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

eventually() {
    for _ in $(seq 300); do "$@" && return; sleep 0.1; done
    return 1
}

start_server() {
    : >"$work/listening"
    "$bin/tauler-server" --listen "$1" --data "$work/data" >"$work/listening" 2>>"$work/log" &
    server=$!
    eventually grep -q listening "$work/listening"
    address=$(sed -n '1s|.*http://||p' "$work/listening")
}

open() { # NAME ARGUMENTS
    terminals new-session -d -s "$1" -x 80 -y 24 -c "$work" \
        "'$bin/tauler' --server $address --name $1 $2; echo exit status \$?; sleep 600"
}
screen() { terminals capture-pane -p -t "$1:"; }
shows() { grep -qF -- "$2" <<<"$(screen "$1")"; }
expect() { eventually shows "$1" "$2" || { echo "no \"$2\" on the screen of $1:"; screen "$1"; exit 1; }; }
press() { terminals send-keys -t "$1:" "${@:2}"; }

start_server 127.0.0.1:0

open Ann "play -o script=QUIZXAEDOGSEAT -o challenge=single -o clock.initial_s=900"
expect Ann "A friend joins with"
room=$(screen Ann | sed -n 's/.*tauler join \([^ ]*\) .*/\1/p')
open Ben ""
expect Ben "$room"
press Ben Enter
expect Ann "Your turn"
expect Ben "14:5"
open Wu "watch $room"
press Ann quiz
expect Ann "QUIZ 44 (1 double word) = 44 points"
kill "$server"
wait "$server"
expect Ann reconnecting
press Ann Enter
expect Ann "will be sent again"
start_server "$address"
expect Wu "Ann plays QUIZ at 8,8 right"
expect Ben "^L challenge"
press Ben "K8 ZAG" Enter
expect Ann "Ben plays ZAG at 8,11 down"
press Ann /resign Enter
expect Ann "Resign this game?"
press Ann y
expect Wu "exit status 0"
expect Ben "Ben wins"
press Ben g
expect Ben "Saved $room.gcg"
grep -q 'K8 .AG' "$work/$room.gcg"
press Ben q
expect Ben lobby

open Cy "play dice --preset classroom --seats 1 -o target=600 -o script=333314445"
expect Cy "Press r"
press Cy r
expect Cy "Best: [3, 3, 3, 3] = 600, [4, 4, 4] = 400"
press Cy 3333
expect Cy "[3, 3, 3, 3] = 600: bank 600, or roll 5 dice"
press Cy b
expect Cy "Cy ends with 600 points"
press Cy q
expect Cy "exit status 0"
echo "the full screen plays both games"
