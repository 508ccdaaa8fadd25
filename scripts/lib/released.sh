# shellcheck shell=bash disable=SC2154
# Provides the jars and examples of the last release, from the history, and sets SWELL_RELEASED to their folder.

released_commit=3d62758b4e9cd94cf8f1660e7d3c554234955be4

build_released() {
  local entry=$1
  # Only a shallow clone lacks it.
  git -C "$root" cat-file -e "$released_commit" 2>/dev/null ||
    git -C "$root" fetch --quiet --depth 1 origin "$released_commit" ||
    die "the tests compare with the release at commit $released_commit, so run them in a clone that has it"
  say "building the last release, to compare with"
  git -C "$root" archive "$released_commit" | tar -x -C "$entry.work"
  logged 'building the last release' \
    maven --file "$entry.work/pom.xml" --projects src --also-make -Dmaven.test.skip package
  mkdir "$entry"
  mv "$entry.work"/src/target/lib/swell-*.jar "$entry.work/examples" "$entry"
}

provide_released() {
  provide "released-$released_commit" build_released
  export SWELL_RELEASED=$cache/released-$released_commit
}
