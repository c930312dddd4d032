# shellcheck shell=bash
# Starts the app, from a checkout or from a package.

# $1 is the Java, $2 the folder of the jars and caches; the command line follows.
run_app() {
  local java=$1 app=$2
  shift 2
  local options=("@$app/jvm.options" "-Djava.util.logging.config.file=$app/logging.properties")
  if [[ -f $app/window.aot ]] && opens_window "$@"; then
    options+=("-XX:AOTCache=$app/window.aot")
  elif [[ -f $app/commands.aot ]]; then
    options+=("-XX:AOTCache=$app/commands.aot")
  fi
  if only_reads_results "$@"; then
    options+=(-XX:TieredStopAtLevel=4 '-XX:CompileCommand=BackgroundCompilation,tools.jackson.core.*::*,true')
  fi
  if [[ -t 2 ]]; then
    options+=(-Dperfchecker.stderrIsTerminal=true)
  else
    options+=(-Dperfchecker.stderrIsTerminal=false)
  fi
  if find_columns; then
    options+=("-Dperfchecker.columns=${columns:?}")
  fi
  exec "$java" "${options[@]}" -cp "$app/lib/perfchecker.jar" perfchecker.app.Main "$@"
}
