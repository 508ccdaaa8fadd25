# shellcheck shell=bash
# Starts the JVM, from a checkout or from a package.

# Under Git Bash, MSYS2 or Cygwin.
on_windows() { [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; }

# Git Bash converts a path for a Windows program only if the argument is nothing else.
native_path() { if on_windows; then cygpath --mixed "$1"; else echo "$1"; fi; }

# In an ASCII locale a JVM, Maven's too, cannot name a file with an accent.
if [[ $OSTYPE != darwin* ]]; then
  case $(locale charmap 2>/dev/null) in '' | ANSI_X3.4-1968 | *ASCII) export LC_ALL=C.UTF-8 ;; esac
fi

# launch JARS MAIN ARGUMENT...: with any $java_options, then the user's own.
launch() {
  local jars options extra=()
  jars=$(native_path "$1")
  options=("@$(native_path "${BASH_SOURCE[0]%/*}/java.options")" ${java_options[@]+"${java_options[@]}"})
  shift
  [[ $OSTYPE != darwin* ]] || options+=(-XstartOnFirstThread) # Cocoa opens windows on no other
  # The optimising compiler slows the start of these, and their long runs are spent outside Java.
  case ${2:-} in render | check) options+=(-XX:TieredStopAtLevel=1) ;; esac
  read -r -a extra <<<"${SWELL_JAVA_OPTIONS:-}"
  exec "$JAVA_HOME/bin/java" "${options[@]}" ${extra[@]+"${extra[@]}"} -cp "$jars/*" "$@"
}
