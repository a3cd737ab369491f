# Shared by the steps of .ci/run.

# Installs those of the named Debian packages that are missing.
need_packages() {
  local missing=() package
  for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ "${#missing[@]}" -eq 0 ] && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

expect_text() { # OUTPUT TEXT
  grep -qF -- "$2" <<<"$1" || { printf 'expected "%s" in:\n%s\n' "$2" "$1"; exit 1; }
}

# The server must have the page of the checkout built in, with its catalogs.
expect_page() { # URL CHECKOUT
  local file
  expect_text "$(curl -fsS -H "Accept-Language: ca" "$1/")" '<html lang="ca"'
  for file in $(git -C "$2/server" ls-files 'web/*.js' 'web/*.css' 'web/*.svg'); do
    curl -fsS "$1/$file" | cmp - "$2/server/$file"
  done
}

# Plays a solo game of words and one of dice to their ends.
play_both_games() { # LINE_END CLIENT...
  local said
  said=$(printf "%s$1" '8H ZIUQ' '8H QUIZ' pass pass pass | "${@:2}" play --seats 1 -o script=QUIZ 2>&1 || true)
  expect_text "$said" "ZIUQ is not in the word list"
  expect_text "$said" "plays QUIZ at 8,8 right"
  printf "%s$1" roll bank | "${@:2}" play dice --preset simple --seats 1 -o target=1000 -o script=111234 >/dev/null
}

expect_both_games_finished() { # CLIENT...
  local said
  said=$("$@" list --status finished)
  expect_text "$said" words
  expect_text "$said" dice
}
