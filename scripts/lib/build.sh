# shellcheck shell=bash disable=SC2154
# Builds a module when its sources have changed.

# The sources' checksum. Contents and not dates, so that switching branches and back costs nothing.
fingerprint() (
  cd "$root" || exit
  sources=(scripts/natives pom.xml src/main)
  for source in */pom.xml */src/main; do
    case ${source%%/*} in "$1") ;; benchmarks | examples) continue ;; esac
    sources+=("$source")
  done
  find "${sources[@]}" -type f -exec cksum {} + | LC_ALL=C sort | cksum
)

stamp_for() { (cd "$root/$1/target" 2>/dev/null && fingerprint "$1" && wc -c lib/*.jar 2>/dev/null); }

is_built() { [ -f "$root/$1/target/stamp" ] && [ "$(cat "$root/$1/target/stamp")" = "$(stamp_for "$1")" ]; }

# build MODULE: leaves the module's jar and all that it needs in MODULE/target/lib.
build() {
  if is_built "$1"; then return; fi
  mkdir -p "$root/target" 2>/dev/null || die "cannot build in $root; clone Swell into a folder of yours"
  locked "$root/target/build.lock" rebuild "$1"
}

rebuild() {
  if is_built "$1"; then return; fi
  say "building with JDK $java_release (a first build also downloads wgpu-native and libraries)"
  rm -rf "$root/$1/target/stamp" "$root/$1/target/lib"
  logged 'the build' maven --projects "$1" --also-make -Dmaven.test.skip package
  stamp_for "$1" >"$root/$1/target/stamp"
}
