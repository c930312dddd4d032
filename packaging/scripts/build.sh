# shellcheck shell=bash
# The app's jars and start-up cache, in .build/ under a hash of the sources and the JDK. A finished build never
# changes, so a running app outlives a rebuild, and the cache always belongs to the jars beside it.

builds=${checkout:?}/.build
BUILDS_KEPT=3

# Sets $build to the folder of the present sources' build, making it if need be.
provide_build() {
  name_build "$checkout"
  [[ ! -f $build/ready ]] || return 0
  lock "$builds/lock"
  name_build "$checkout"
  if [[ ! -f $build/ready ]]; then
    say "Building the app. The first build also downloads its libraries."
    make_build
    remove_old_builds
  fi
  unlock "$builds/lock"
}

# Runs a command with the paths, from the current folder, of all that goes into a build.
with_sources() {
  "$@" pom.xml mvnw .mvn ./*/pom.xml ./*/src/main packaging/{jvm.options,logging.properties}
}

checksums() {
  find "$@" "${jdk:?}/release" -type f -exec cksum {} +
}

# Sets $build to the folder for the sources under $1.
name_build() {
  local sum
  sum=$(cd "$1" && with_sources checksums | LC_ALL=C sort | cksum) || fail "Cannot read the sources in $1."
  build=$builds/app-${sum%% *}
}

# Builds a copy of the sources, so that neither an edit nor another run of Maven can disturb it.
make_build() {
  local copy log
  rm -rf "$builds"/sources-*
  copy=$(mktemp -d "$builds/sources-XXXXXX")
  (cd "$checkout" && with_sources tar -cf -) | tar -xf - -C "$copy"
  name_build "$copy"
  if [[ ! -f $build/ready ]]; then
    if ! log=$(cd "$copy" && JAVA_HOME=$jdk ./mvnw -B -q -Dmaven.test.skip -pl packaging -am package 2>&1 </dev/null); then
      printf '%s\n' "${log//"$copy"/"$checkout"}" >&2
      rm -rf "$copy"
      unlock "$builds/lock"
      fail "The build failed."
    fi
    rm -rf "$build"
    mkdir "$build"
    mv "$copy"/packaging/{target/lib,jvm.options,logging.properties} "$build"
    make_start_cache "$copy"
    touch "$build/ready"
  fi
  rm -rf "$copy"
}

# In the foreground, as it would disturb a measurement. $1 is the built copy of the sources.
make_start_cache() {
  if ! "$jdk/bin/java" -cp "$1/packaging/target/classes" perfchecker.packaging.StartCaches "$build" "$1/training" \
    </dev/null >"$build/training.log" 2>&1; then
    rm -f "$build/commands.aot"
    say "The app will start more slowly, as its start-up cache could not be made: see $build/training.log"
  fi
}

# Keeps the newest builds and those that are running.
remove_old_builds() {
  local running old
  running=$(ps -A -ww -o args= 2>/dev/null) || return 0
  # shellcheck disable=SC2012  # The names are app-DIGITS.
  for old in $(cd "$builds" && ls -td app-* | tail -n "+$((BUILDS_KEPT + 1))"); do
    [[ $builds/$old == "$build" || $running == *"/$old/"* ]] || rm -rf "${builds:?}/$old"
  done
}
