# shellcheck shell=bash disable=SC2154
# Finds or provides a JDK and Maven.

oldest_jdk=22

# Prints the feature release of the JDK in a folder, or 0 if there is none.
jdk_release() {
  local release=''
  if [ -x "$1/bin/javac" ] && [ -f "$1/release" ]; then
    release=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
  fi
  echo "${release:-0}"
}

# Sets JAVA_HOME and $java_release, if a JDK that will do is installed.
find_jdk() {
  local home on_path=''
  if have javac; then on_path=$(readlink -f "$(command -v javac)"); fi
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac*}" /usr/lib/jvm/* /usr/java/* /opt/java/* \
    {"${HOME:-}",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${PROGRAMFILES:-/none}"/*/{jdk,zulu}*; do
    java_release=$(jdk_release "$home")
    if [ "$java_release" -ge "$oldest_jdk" ]; then
      export JAVA_HOME=$home
      return
    fi
  done
  return 1
}

provide_jdk() {
  if find_jdk; then return; fi
  have_conda || is_whole "$cache/jdk" ||
    die "no JDK $oldest_jdk or later was found; install one and set JAVA_HOME, or install micromamba to have it fetched"
  provide jdk from_conda openjdk=25
  export JAVA_HOME=$cache/jdk/lib/jvm
  if on_windows; then JAVA_HOME=$cache/jdk/Library/lib/jvm; fi
  java_release=$(jdk_release "$JAVA_HOME")
}

maven() { with_maven mvn --batch-mode --no-transfer-progress "$@"; }

# with_maven COMMAND...: runs it in the checkout, with Maven on the path and any options for Maven at its end.
with_maven() {
  local path=$PATH options=() jvm='--enable-native-access=ALL-UNNAMED'
  if ! have mvn; then
    have_conda || is_whole "$cache/maven" ||
      die "Maven was not found; install it (Debian: maven), or install micromamba to have it fetched"
    provide maven from_conda maven=3.9
    path=$cache/maven/bin:$PATH
  fi
  if ! mkdir -p "${HOME:-}/.m2" 2>/dev/null || [ ! -w "${HOME:-}/.m2" ]; then
    options+=("-Dmaven.repo.local=$cache/m2")
  fi
  [ "$java_release" -lt 23 ] || jvm="$jvm --sun-misc-unsafe-memory-access=allow"
  # Maven runs in the checkout, and these may be relative to the user's folder.
  if [ -d "${SWELL_WGPU_HOME:-}" ]; then SWELL_WGPU_HOME=$(cd "$SWELL_WGPU_HOME" && pwd); fi
  if [ -d "${SWELL_WGPU_MIRROR:-}" ]; then SWELL_WGPU_MIRROR=$(cd "$SWELL_WGPU_MIRROR" && pwd); fi
  (cd "$root" && PATH=$path SWELL_CACHE=$cache MAVEN_OPTS="$jvm -XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    "$@" ${options[@]+"${options[@]}"})
}
