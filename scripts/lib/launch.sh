# shellcheck shell=bash disable=SC2154
# Starts the JVM, from a checkout or from a package.

# launch JARS MAIN ARGUMENT...
launch() {
  local jars=$1 options=(--enable-native-access=ALL-UNNAMED -Djava.awt.headless=true -XX:+UseSerialGC) extra=()
  shift
  # LWJGL and JOML read memory through sun.misc.Unsafe, of which newer JDKs warn.
  [ "$java_release" -lt 23 ] || options+=(--sun-misc-unsafe-memory-access=allow)
  if [ "$(uname -s)" = Darwin ]; then
    options+=(-XstartOnFirstThread) # Cocoa opens windows on no other
  else
    # In an ASCII locale the JVM cannot name a file with an accent.
    case $(locale charmap 2>/dev/null) in '' | ANSI_X3.4-1968 | *ASCII) export LC_ALL=C.UTF-8 ;; esac
  fi
  read -r -a extra <<<"${SWELL_JAVA_OPTIONS:-}"
  exec "$JAVA_HOME/bin/java" "${options[@]}" ${extra[@]+"${extra[@]}"} -cp "$jars/*" "$@"
}
