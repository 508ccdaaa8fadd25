# shellcheck shell=bash
# The per-user cache: entries that are whole or absent, whatever interrupted or damaged them.

# Sets $cache.
open_cache() {
  cache=${SWELL_CACHE:-${XDG_CACHE_HOME:-${HOME:-}/.cache}/swell}
  case $cache in /* | [A-Za-z]:[/\\]*) ;; *) cache=$PWD/$cache ;; esac
  if mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then return; fi
  [ -z "${SWELL_CACHE:-}" ] || die "cannot write to SWELL_CACHE ($cache); point it at a folder of yours"
  local home_cache=$cache
  cache=${TMPDIR:-/tmp}/swell-$(id -u)
  if mkdir -m 700 "$cache" 2>/dev/null; then
    say "cannot write to $home_cache, so the cache is $cache (SWELL_CACHE moves it)"
  fi
  # Mesa would warn at each start that it cannot keep its compiled shaders.
  export MESA_SHADER_CACHE_DIR=${MESA_SHADER_CACHE_DIR:-$cache}
  # Code is loaded from here, so a folder that someone else laid in wait will not do.
  if [ -L "$cache" ] || [ ! -O "$cache" ]; then
    die "cannot write to $home_cache, and $cache is not yours; set SWELL_CACHE to a folder of yours"
  fi
}

inventory() { (cd "$1" && find . -type f | LC_ALL=C sort | cksum); }

# An entry is whole if it has the files it was sealed with, and none has been written to since.
is_whole() {
  [ -d "$1" ] && [ -f "$1.seal" ] && [ "$(inventory "$1")" = "$(cat "$1.seal")" ] &&
    [ -z "$(find "$1" -type f -newer "$1.seal")" ]
}

# provide NAME INSTALLER...: makes $cache/NAME whole. The installer gets that folder as its last argument.
provide() {
  local entry=$cache/$1
  shift
  is_whole "$entry" || locked "$entry.lock" reinstall "$entry" "$@"
}

reinstall() {
  local entry=$1
  shift
  if is_whole "$entry"; then return; fi
  [ ! -e "$entry" ] || say "$entry is incomplete or damaged; setting it up again"
  rm -rf "$entry" "$entry.seal" "$entry.work"
  mkdir "$entry.work"
  "$@" "$entry"
  rm -rf "$entry.work"
  inventory "$entry" >"$entry.seal"
}

conda_client() {
  command -v micromamba || command -v mamba || command -v conda
}

have_conda() { conda_client >/dev/null; }

# from_conda PACKAGE... FOLDER. The packages are unpacked beside the entry and not in the client's
# own store, where hard links would spread any damage to the copy that is to repair it.
from_conda() {
  local entry=${*: -1} packages=("${@:1:$#-1}") home=${HOME:-}
  [ -w "$home" ] || home=$entry.work
  say "installing ${packages[*]} from conda-forge into $entry"
  logged "installing ${packages[*]}" \
    env HOME="$home" CONDA_PKGS_DIRS="$entry.work/packages" \
    "$(conda_client)" create --yes --prefix "$entry" --override-channels --channel conda-forge "${packages[@]}"
}
