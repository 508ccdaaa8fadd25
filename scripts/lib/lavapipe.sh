# shellcheck shell=bash disable=SC2154
# Provides Mesa's CPU driver. Distributions' copies can be too old: Debian 12's takes over ten
# minutes to compile the original ocean.

lavapipe_version=26.2.3
system_lavapipe='/usr/share/vulkan/icd.d/lvp_icd*.json'

has_gpu() {
  compgen -G '/dev/dri/renderD*' >/dev/null || compgen -G '/dev/nvidia[0-9]*' >/dev/null || [ -e /dev/dxg ]
}

install_lavapipe() {
  from_conda "mesa-lavapipe=$lavapipe_version" libvulkan-loader "$1"
  # Only these go on the library path: the loader, which the system may lack, and the C++ runtime,
  # whose older system copy would otherwise win if anything loaded it before the driver.
  mkdir "$1/loader"
  ln -s ../lib/libvulkan.so.1 ../lib/libstdc++.so.6 ../lib/libgcc_s.so.1 "$1/loader"
}

# Selects lavapipe, unless the user has selected a driver.
use_lavapipe() {
  if [ "$(uname -s)" != Linux ] || [ -n "${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-}" ]; then return; fi
  local entry=$cache/lavapipe-$lavapipe_version
  if ! have_conda && ! is_whole "$entry"; then
    say "using the system's Vulkan driver (Debian: mesa-vulkan-drivers); install micromamba to get the current lavapipe"
    return
  fi
  provide "lavapipe-$lavapipe_version" install_lavapipe
  VK_DRIVER_FILES=$(echo "$entry"/share/vulkan/icd.d/lvp_icd*.json)
  # With one driver there is nothing to select, and Mesa's selection layer complains without a desktop.
  export VK_DRIVER_FILES NODEVICE_SELECT=1 LD_LIBRARY_PATH=$entry/loader${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}

# conda-forge's build cannot draw under Wayland, so a desktop with no X11 keeps the system's.
needs_system_lavapipe() {
  [ -n "${WAYLAND_DISPLAY:-}" ] && [ -z "${DISPLAY:-}" ] && compgen -G "$system_lavapipe" >/dev/null
}

provide_driver() { has_gpu || needs_system_lavapipe || use_lavapipe; }
