# shellcheck shell=bash
# System packages: the one thing that needs root.

# need_programs PROGRAM:DEBIAN_PACKAGE...: installs the missing ones as root, and otherwise names them.
# A pattern of absolute paths may stand for a package that has no program.
need_programs() {
  local pair missing=()
  for pair in "$@"; do
    have "${pair%:*}" || { [[ $pair == /* ]] && compgen -G "${pair%:*}" >/dev/null; } || missing+=("${pair#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    die "these system packages are needed: ${missing[*]}. On Debian or Ubuntu: sudo apt-get install ${missing[*]}"
  fi
  say "installing system packages: ${missing[*]}"
  logged 'apt-get update' apt-get update
  logged "installing ${missing[*]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes "${missing[@]}"
}
