# shellcheck shell=bash
# Shared by the scripts in this folder. It must work in bash 3.2, which is what macOS has.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

has() {
  command -v "$1" >/dev/null
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Each package manager has three functions: whether it has installed a package, which of some
# packages it offers, and installing them.
apt-get_has() {
  dpkg-query -W -f '${Status}\n' "$1" | grep -q 'ok installed'
}
apt-get_offers() {
  [[ $(apt-get indextargets) ]] || as_root apt-get update -qq >&2 # A bare system has no lists yet.
  LC_ALL=C apt-cache policy "$@" |
    awk '/^[^ ]/ { name = $1 } /Candidate:/ && $2 != "(none)" { sub(/:.*/, "", name); print name }'
}
apt-get_install() {
  as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

dnf_has() {
  rpm -q --whatprovides "$1"
}
dnf_offers() {
  dnf repoquery --quiet --queryformat '%{name}\n' "$@"
}
dnf_install() {
  as_root dnf install -y "$@"
}

pacman_has() {
  pacman -T "$1"
}
pacman_offers() {
  # Refreshing lists that exist would lead to a partial upgrade, which Arch does not support.
  [[ $(pacman -Slq 2>/dev/null) ]] || as_root pacman -Sy >&2
  pacman -Slq
}
pacman_install() {
  as_root pacman -S --needed --noconfirm "$@"
}

brew_has() {
  [[ -d $(brew --prefix)/opt/$1 ]]
}
brew_offers() {
  local package
  for package; do
    if brew info --formula "$package" &>/dev/null; then echo "$package"; fi
  done
}
brew_install() {
  brew install --formula "$@"
}

# Installs what is missing of these groups in packages.txt, saying so first. Someone who may not
# install anything can often still build, so a failure only gets a remark.
install_packages() {
  local manager column=2 package missing=() offered wanted=()
  for manager in apt-get dnf pacman brew ''; do
    has "$manager" && break
    column=$((column + 1))
  done
  if [[ ! $manager ]]; then
    echo "No known package manager. If this fails, see docs/installing.md." >&2
    return
  fi
  while read -r package; do
    "${manager}_has" "$package" &>/dev/null </dev/null || missing+=("$package")
  done < <(awk -v groups=" $* " -v column="$column" \
    'index(groups, " " $1 " ") && NF && $column != "-" { print $column }' "$root/tools/packages.txt")
  ((${#missing[@]})) || return 0

  offered=$("${manager}_offers" "${missing[@]}") || true
  for package in "${missing[@]}"; do
    if grep -qxF -- "$package" <<<"$offered"; then wanted+=("$package"); fi
  done
  ((${#wanted[@]})) || return 0
  echo "Installing with $manager: ${wanted[*]}" >&2
  "${manager}_install" "${wanted[@]}" >&2 </dev/null ||
    echo "They could not be installed. Going on without them." >&2
}

# Clang would otherwise take the C++ library of the system's own GCC, which may be too old.
point_clang_at_gcc() {
  CUB3D_CLANG_FLAG=--gcc-install-dir=$(dirname "$("${CXX:-c++}" -print-libgcc-file-name)")
  export CUB3D_CLANG_FLAG
}

# build_target TARGET [PRESET]: it writes only to standard error, and only if there is work.
build_target() {
  local folder=$root/build${2:+/$2} generator=Ninja line
  has ninja || generator='Unix Makefiles'
  [[ -f $folder/build.ninja || -f $folder/Makefile ]] ||
    cmake -S "$root" --preset "${2:-release}" -G "$generator" --log-level=WARNING >&2
  cmake --build "$folder" --target "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" |
    while IFS= read -r line; do
      [[ $line == *'Re-checking globbed'* || $line == *'no work to do'* ]] || echo "$line" >&2
    done
}
