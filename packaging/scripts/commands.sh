# shellcheck shell=bash
# What a command line needs, so that nothing is installed for one that can do without.

asks_for_help() {
  local argument
  for argument in "$@"; do
    case $argument in
      -h | --help | --version) return 0 ;;
    esac
  done
  return 1
}

has_display() {
  [[ $OSTYPE == darwin* || -n ${DISPLAY:-} ]]
}

opens_window() {
  case ${1-open} in
    open | demo) has_display && ! asks_for_help "$@" ;;
    *) return 1 ;;
  esac
}

# These time nothing, and hash large bundles much faster with the optimising compiler.
only_reads_results() {
  [[ ${1-} =~ ^(verify|merge|compare|check|report|migrate)$ ]]
}

needs_julia() {
  case ${1-} in
    demo | judge | bisect | profile | run | doctor | plan | preflight) ! asks_for_help "$@" ;;
    testitems | discover | sync | diagnose | investigate | julia-campaign | mcp) ! asks_for_help "$@" ;;
    *) opens_window "$@" ;;
  esac
}
