# shellcheck shell=bash
# Julia. The app chooses the one to measure with; the launcher only sees to it that there is one.

JULIA_VERSION=1.12.5
OLDEST_JULIA_VERSION=1.10.4
JULIA_ADVICE="Install Julia from https://julialang.org/install/ and put it on PATH."

# A failed installation is not fatal: the app says how to get Julia, and its window takes a path.
provide_julia() {
  has_command julia || julia_is_in_settings || find_julia true && return
  if provide_tool_julia "$JULIA_VERSION"; then
    export PATH=$PATH:${julia%/*}
  fi
}

# Puts a Julia on PATH, unless a supported one is there.
provide_test_julia() {
  has_command julia && is_supported_julia julia && return
  find_julia is_pinned_series || provide_tool_julia "$JULIA_VERSION" || exit 2
  # Its folder goes last where it can, as conda-forge puts its own git and curl beside Julia.
  if has_command julia; then
    export PATH=${julia%/*}:$PATH
  else
    export PATH=$PATH:${julia%/*}
  fi
}

provide_oldest_julia() {
  [[ -z ${PERFCHECKER_TEST_OLDEST_JULIA:-} ]] || return 0
  find_julia is_oldest_series || provide_tool_julia "$OLDEST_JULIA_VERSION" || exit 2
  export PERFCHECKER_TEST_OLDEST_JULIA=$julia
}

# Sets $julia to the tool folder's Julia of version $1, installing it if need be.
provide_tool_julia() {
  local prefix=${tools:?}/julia-$1
  has_tool julia "$1" || install_tool julia "$1" "$JULIA_ADVICE" || return
  julia=$prefix/bin/julia
  # Outside an activated environment, this build finds no root certificates by itself.
  if [[ $OSTYPE != darwin* && -z ${JULIA_SSL_CA_ROOTS_PATH:-}${SSL_CERT_FILE:-}${SSL_CERT_DIR:-} ]]; then
    export JULIA_SSL_CA_ROOTS_PATH=$prefix/ssl/cacert.pem
  fi
}

# Sets $julia to the first one in the app's usual folders that the function $1 accepts.
find_julia() {
  local folder folders=("$HOME/.juliaup" "$HOME/.local" "${JULIAUP_DEPOT_PATH:-$HOME/.julia}"/juliaup/[Jj]ulia* /usr/local)
  if [[ $OSTYPE == darwin* ]]; then
    folders+=(/opt/homebrew {"$HOME",}/Applications/[Jj]ulia*/Contents/Resources/julia)
  else
    folders+=(/usr /snap {"$HOME",/opt,/usr/local}/[Jj]ulia*)
  fi
  for folder in "${folders[@]}"; do
    julia=$folder/bin/julia
    [[ -f $julia && -x $julia ]] && "$1" "$julia" && return
  done
  return 1
}

julia_is_in_settings() {
  local folder=${XDG_CONFIG_HOME:-$HOME/.config}/perfchecker-workbench
  [[ $OSTYPE != darwin* ]] || folder="$HOME/Library/Application Support/perfchecker-workbench"
  [[ -z ${PERFCHECKER_HOME:-} ]] || folder=$PERFCHECKER_HOME/settings
  LC_ALL=C grep -qsE '^[^#=[:alnum:]]*julia[^=_[:alnum:]]*=' "$folder/settings.toml"
}

is_supported_julia() {
  [[ $("$1" --version 2>/dev/null) == "julia version 1."[1-9][0-9].* ]]
}

is_pinned_series() {
  [[ $("$1" --version 2>/dev/null) == "julia version ${JULIA_VERSION%.*}."* ]]
}

is_oldest_series() {
  [[ $("$1" --version 2>/dev/null) == "julia version ${OLDEST_JULIA_VERSION%.*}."* ]]
}
