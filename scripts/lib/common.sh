# shellcheck shell=bash
# Messages and locks, for every script. Like the rest, it keeps to what macOS's bash 3.2 has.

say() { printf 'swell: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# locked LOCK COMMAND...: runs the command while no other process holds LOCK.
# The lock is a file with its owner's process id, so that one left by a killed run is seen to be stale.
# It is no link, since Git Bash makes a copy where it is asked for one.
locked() {
  local lock=$1 owner told=''
  shift
  until (set -o noclobber && echo "$$" >"$lock") 2>/dev/null; do
    sleep 1 # which also gives a new owner the time to sign
    owner=$(cat "$lock" 2>/dev/null) || owner=''
    if [ -n "$owner" ] && kill -0 "$owner" 2>/dev/null; then
      [ -n "$told" ] || say "waiting for another run (process $owner) to finish with ${lock%.lock}"
      told=yes
    elif [ "$(cat "$lock" 2>/dev/null)" = "$owner" ]; then
      # With no lock in the way, a folder that is read-only or full would keep this loop going.
      { rm -rf "$lock" && echo >"$lock.$$" && rm "$lock.$$"; } 2>/dev/null || die "cannot write to ${lock%/*}"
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
