# shellcheck shell=bash disable=SC2154
# Starts the programs in scripts/setup.

# set_up PROGRAM ARGUMENT: runs one from its source.
set_up() { with_maven "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 "scripts/setup/$1.java" "$root" "$2"; }

# build MODULE. Builder takes a second to start, so it is spared while no file has been touched since its last check.
build() {
  local touched
  touched=$(cd "$root" &&
    find scripts/natives pom.xml src/main ./*/pom.xml ./*/src/main "$1/target/lib" -cnewer "$1/target/checked" 2>&1) || :
  [ -z "$touched" ] || set_up Builder "$1"
}
