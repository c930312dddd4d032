# shellcheck shell=bash source-path=SCRIPTDIR
# What ./perfchecker and ./test share; they set $checkout first. Written for Bash 3.2, which macOS has.
# Functions answer in variables, as a subshell for each would slow every start.

source "${checkout:?}/packaging/scripts/common.sh"
source "$checkout/packaging/scripts/tools.sh"
source "$checkout/packaging/scripts/jdk.sh"
source "$checkout/packaging/scripts/julia.sh"
source "$checkout/packaging/scripts/libraries.sh"
source "$checkout/packaging/scripts/commands.sh"
source "$checkout/packaging/scripts/build.sh"
source "$checkout/packaging/scripts/run.sh"
