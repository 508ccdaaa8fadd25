# shellcheck shell=bash source-path=SCRIPTDIR
# Sourced first by each script in the folder above. Sets $root, $cache, JAVA_HOME and $java_release.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)

. "$root/scripts/lib/common.sh"
. "$root/scripts/lib/cache.sh"
. "$root/scripts/lib/jdk.sh"
. "$root/scripts/lib/lavapipe.sh"
. "$root/scripts/lib/system.sh"
. "$root/scripts/lib/build.sh"
. "$root/scripts/lib/released.sh"
. "$root/scripts/lib/ffmpeg.sh"
. "$root/scripts/lib/launch.sh"

open_cache
provide_jdk
