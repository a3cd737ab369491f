#!/usr/bin/env bash
# Real game records replay to the totals of their manifest, however they were saved.
set -euo pipefail
games=../shared/data/gcg
tauler=target/debug/tauler
if [ ! -f "$games/manifest.tsv" ]; then
  echo "skipped: $games is not there"
  exit 0
fi

as_utf8() { iconv -f UTF-8 -t UTF-8 "$1" >/dev/null 2>&1 && cat "$1" || iconv -f LATIN1 -t UTF-8 "$1"; }

# Saves UTF-8 text with LF line ends again in the named way.
save_as() {
  case $1 in
    crlf) sed 's/$/\r/' ;;
    bom) printf '\xef\xbb\xbf' && cat ;;
    latin1) iconv -c -f UTF-8 -t LATIN1 || true ;;
    utf16) iconv -f UTF-8 -t UTF-16 ;;
    tabs) sed 's/ \+/\t/g' ;;
    blanks) sed 's/$/ \t /' ;;
  esac
}

checked=0
while IFS=$'\t' read -r file nick_1 score_1 nick_2 score_2; do
  players="{\"nick\":\"$nick_1\",\"score\":$score_1},{\"nick\":\"$nick_2\",\"score\":$score_2}"
  for form in original crlf bom latin1 utf16 tabs blanks; do
    if [ $form = original ]; then
      result=$($tauler replay --json "$games/$file") || true
    else
      result=$(as_utf8 "$games/$file" | tr -d '\r' | save_as $form | $tauler replay --json -) || true
    fi
    if [[ $result != *"\"players\":[$players]"* || $result != *'"mismatches":[]'* ]]; then
      echo "$file ($form): expected $players and no mismatch, got $result" >&2
      exit 1
    fi
    checked=$((checked + 1))
  done
done < <(tail -n +2 "$games/manifest.tsv")

[ $checked -gt 0 ]
echo "$checked replays agree with the manifest"
