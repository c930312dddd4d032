# shellcheck shell=bash
# The system libraries that JavaFX loads on Linux.

provide_window_libraries() {
  has_libraries libgtk-3.so.0 libXtst.so.6 || install_system_packages "The window needs GTK 3" \
    "libgtk-3-0 libxtst6 fonts-dejavu-core" "gtk3 libXtst dejavu-sans-fonts" "gtk3 libxtst ttf-dejavu"
}

# The tests draw their windows off screen, which takes fonts but no GTK.
provide_test_libraries() {
  has_libraries libpangoft2-1.0.so.0 libfontconfig.so.1 libfreetype.so.6 && has_command git && return
  install_system_packages "The tests need Git, Pango and a font" \
    "git libpangoft2-1.0-0 fonts-dejavu-core" "git pango dejavu-sans-fonts" "git pango ttf-dejavu"
}

provide_packaging_tools() {
  [[ $OSTYPE != linux* ]] || { has_command dpkg-deb && has_command fakeroot; } ||
    install_system_packages "A Debian package is built with dpkg and fakeroot" "fakeroot" "dpkg fakeroot" "dpkg fakeroot"
}

# Also true on a system that keeps no list of its libraries.
has_libraries() {
  local known library
  [[ $OSTYPE == linux* ]] && known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
  for library in "$@"; do
    [[ $known == *"$library "* ]] || return 1
  done
}

# $1 says what is missing; $2, $3 and $4 are the packages for apt-get, dnf and pacman.
install_system_packages() {
  local install
  if has_command apt-get; then
    install="apt-get update -qq && apt-get install -qq -y --no-install-recommends $2"
  elif has_command dnf; then
    install="dnf install -y $3"
  elif has_command pacman; then
    install="pacman -S --needed --noconfirm $4"
  else
    fail "$1. Install your system's packages for: $3"
  fi
  ((EUID == 0)) || fail "$1. Run: sudo sh -c '$install'"
  say "$1. Running: $install"
  DEBIAN_FRONTEND=noninteractive sh -c "$install" </dev/null >&2 || fail "That installation failed."
}
