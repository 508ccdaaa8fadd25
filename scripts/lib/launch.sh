# shellcheck shell=bash
# Starts the JVM, from a checkout or from a package.

# launch JARS MAIN ARGUMENT...: with any $java_options, then the user's own.
launch() {
  local jars=$1 options=("@${BASH_SOURCE[0]%/*}/java.options" ${java_options[@]+"${java_options[@]}"}) extra=()
  shift
  if [[ $OSTYPE == darwin* ]]; then
    options+=(-XstartOnFirstThread) # Cocoa opens windows on no other
  else
    # In an ASCII locale the JVM cannot name a file with an accent.
    case $(locale charmap 2>/dev/null) in '' | ANSI_X3.4-1968 | *ASCII) export LC_ALL=C.UTF-8 ;; esac
  fi
  read -r -a extra <<<"${SWELL_JAVA_OPTIONS:-}"
  exec "$JAVA_HOME/bin/java" "${options[@]}" ${extra[@]+"${extra[@]}"} -cp "$jars/*" "$@"
}
