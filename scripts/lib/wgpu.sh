# shellcheck shell=bash disable=SC2154
# Provides wgpu-native and sets SWELL_WGPU_HOME to a folder with its lib/ and include/.

wgpu_version=27.0.4.0

wgpu_target() {
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') echo linux-x86_64 ;;
    'Linux aarch64') echo linux-aarch64 ;;
    'Darwin arm64') echo macos-aarch64 ;;
    'Darwin x86_64') echo macos-x86_64 ;;
    MINGW*x86_64 | MSYS*x86_64) echo windows-x86_64-msvc ;;
    *) die "wgpu-native has no build for $(uname -s) on $(uname -m); build $wgpu_version and set SWELL_WGPU_HOME" ;;
  esac
}

wgpu_digest() { awk -v zip="$1" '$2 == zip { print $1 }' "$root/scripts/lib/wgpu-native.sha256"; }

sha256() {
  if have sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

wgpu_from_release() {
  local entry=$1 zip url actual
  zip=wgpu-$(wgpu_target)-release.zip
  url=${SWELL_WGPU_MIRROR:-https://github.com/gfx-rs/wgpu-native/releases/download/v$wgpu_version}/$zip
  have curl || die "curl is needed to download wgpu-native; install curl or micromamba"
  say "downloading $url"
  curl --fail --silent --show-error --location --output "$entry.work/$zip" "$url" ||
    die "could not download wgpu-native; check the network, or install micromamba, or set SWELL_WGPU_MIRROR"
  actual=$(sha256 "$entry.work/$zip")
  [ "$actual" = "$(wgpu_digest "$zip")" ] ||
    die "$zip has SHA-256 $actual, not $(wgpu_digest "$zip"), so it was not unpacked; try again or use another mirror"
  (cd "$entry.work" && "$JAVA_HOME/bin/jar" xf "$zip")
  mkdir -p "$entry/lib" "$entry/include"
  find "$entry.work/lib" \( -name '*.so' -o -name '*.dylib' -o -name '*.dll' \) -exec cp {} "$entry/lib" \;
  cp "$entry.work"/include/webgpu/*.h "$entry/include"
}

provide_wgpu() {
  if [ -n "${SWELL_WGPU_HOME:-}" ]; then
    [ -d "$SWELL_WGPU_HOME/lib" ] ||
      die "SWELL_WGPU_HOME ($SWELL_WGPU_HOME) has no lib folder; unset it to have wgpu-native installed"
    SWELL_WGPU_HOME=$(cd "$SWELL_WGPU_HOME" && pwd)
    return
  fi
  if have_conda; then
    provide "wgpu-native-$wgpu_version" from_conda "wgpu-native=$wgpu_version" webgpu-headers
  else
    provide "wgpu-native-$wgpu_version" wgpu_from_release
  fi
  export SWELL_WGPU_HOME=$cache/wgpu-native-$wgpu_version
}
