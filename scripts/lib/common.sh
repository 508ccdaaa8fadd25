# shellcheck shell=bash
# Messages and locks, for every script. Like the rest, it keeps to what macOS's bash 3.2 has.

say() { printf 'swell: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# locked LOCK COMMAND...: runs the command while no other process holds LOCK.
# The lock is a link to its owner's process id, so that one left by a killed run is seen to be stale.
locked() {
  local lock=$1 owner told=''
  shift
  until ln -sn "$$" "$lock" 2>/dev/null; do
    [ -w "${lock%/*}" ] || die "cannot write to ${lock%/*}"
    owner=$(readlink "$lock") || owner=''
    if [ -n "$owner" ] && kill -0 "$owner" 2>/dev/null; then
      [ -n "$told" ] || say "waiting for another run (process $owner) to finish with ${lock%.lock}"
      told=yes
      sleep 1
    elif [ "$(readlink "$lock")" = "$owner" ]; then
      rm -rf "$lock"
    fi
  done
  (
    trap 'rm -f "$lock"' EXIT
    "$@"
  )
}

# logged WHAT COMMAND...: runs the command quietly, and shows the end of its output if it fails.
logged() {
  local what=$1 output
  shift
  output=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$output" | tail -n 30 >&2
  die "$what failed; its last lines are above"
}
