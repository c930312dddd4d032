# shellcheck shell=bash
# The tool folder, which holds what had to be installed from conda-forge.

tools=${PERFCHECKER_TOOLS:-${XDG_DATA_HOME:-$HOME/.local/share}/perfchecker-workbench/tools}
[[ $tools == /* ]] || tools=$PWD/$tools

# Whether package $1 is in the tool folder, whole, at version $2.
has_tool() {
  [[ -f $tools/$1-$2/.installed ]]
}

# Installs package $1 at version $2 into $tools/$1-$2, or says why not. $3 is another way to get it.
install_tool() {
  local prefix=$tools/$1-$2 installer status=0
  if ! find_installer; then
    say "Found no $1 $2, and no micromamba, mamba or conda to install it with. $3"
    # shellcheck disable=SC2016  # The command is for the user's shell.
    say 'Or get micromamba, and run this again: "$SHELL" <(curl -L micro.mamba.pm/install.sh)'
    return 1
  fi
  lock "$prefix.lock"
  if ! has_tool "$1" "$2"; then
    say "Installing $1 $2 from conda-forge into $prefix. This happens once; remove that folder to undo it."
    rm -rf "$prefix"
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$1=$2" </dev/null >&2 &&
      touch "$prefix/.installed" || status=1
  fi
  unlock "$prefix.lock"
  ((status == 0)) || say "Installing $1 $2 failed. $3"
  return "$status"
}

find_installer() {
  for installer in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" "$HOME/.local/bin/micromamba"; do
    has_command "$installer" && return
  done
  return 1
}
