# shellcheck shell=bash
# Shared by the scripts in this folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  g++ cmake ninja-build pkg-config python3-glad x11-common help2man doctest-dev
  libglfw3-dev libglm-dev libstb-dev libegl-dev libopengl-dev libimgui-dev
  libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev libutfcpp-dev libmodpbase64-dev
  libopenal-dev libpng-dev libexif-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri libgl1
)

# Installs whichever of the packages are missing, saying so first.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install the likes of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]}${as_root:+ }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Builds one target of the release preset. It writes only to standard error, and only if there is work.
build_target() {
  [[ -f $root/build/build.ninja || -f $root/build/Makefile ]] ||
    cmake -S "$root" --preset release --log-level=WARNING >&2
  cmake --build "$root/build" --target "$1" |
    sed -u -e '/Re-checking globbed/d' -e '/no work to do/d' >&2
}
