# shellcheck shell=bash disable=SC2154
# Provides a second ffmpeg for the tests, and sets SWELL_NEW_FFMPEG to its folder.
# It differs from a distribution's in both ways that matter: it is current, and it has no libx264.

provide_new_ffmpeg() {
  have_conda || is_whole "$cache/ffmpeg-9" || return 0
  provide ffmpeg-9 from_conda 'ffmpeg=9.0=lgpl*'
  export SWELL_NEW_FFMPEG=$cache/ffmpeg-9/bin
}
