# shellcheck shell=bash
# Messages, locks, the locale and the terminal.

say() {
  printf 'perfchecker: %s\n' "$*" >&2
}

fail() {
  say "$@"
  exit 2
}

has_command() {
  command -v "$1" >/dev/null
}

# Takes the lock $1, a link to the holder's process id, waiting while that process lives.
lock() {
  local holder told=
  mkdir -p "${1%/*}" 2>/dev/null || true
  [[ -w ${1%/*} ]] || fail "Cannot write to ${1%/*}."
  until ln -s "$$" "$1" 2>/dev/null; do
    if ! holder=$(readlink "$1"); then
      ln -s "$$" "$1" 2>/dev/null && return
      [[ -L $1 ]] || fail "Cannot create the link $1."
    elif [[ $holder != "$$" ]] && kill -0 "$holder" 2>/dev/null; then
      [[ $told ]] || say "Waiting for process $holder, which holds $1."
      told=yes
    elif mkdir "$1.breaking" 2>/dev/null; then
      # Only one waiter at a time gets here, so none removes a lock that another has just taken.
      [[ $(readlink "$1") != "$holder" ]] || rm -f "$1"
      rmdir "$1.breaking"
      continue
    fi
    sleep 0.2
  done
}

unlock() {
  rm -f "$1"
}

# Java reads arguments and file names by the locale. In an ASCII one, or one that is named but not installed,
# it would turn every other character into a question mark.
use_unicode_locale() {
  [[ $OSTYPE != darwin* ]] || return 0
  case $(locale charmap 2>&1) in
    ANSI_X3.4-1968 | *ASCII | *" "*) export LC_ALL=C.UTF-8 ;;
  esac
}

# Sets $columns to the width of the terminal, if there is one.
find_columns() {
  local size=
  if [[ -t 1 ]]; then
    { size=$(stty size <&3 2>/dev/null); } 3>&1
  elif [[ -t 2 ]]; then
    size=$(stty size <&2 2>/dev/null)
  fi
  columns=${COLUMNS:-${size#* }}
  [[ $columns =~ ^[1-9][0-9]*$ ]]
}
