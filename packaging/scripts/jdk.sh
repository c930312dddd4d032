# shellcheck shell=bash
# The JDK. Its version comes from its `release` file, as starting Java to ask would be slow.

JDK_FEATURE=25
JDK_VERSION=25.0.2

# Sets $jdk, installing one if need be.
provide_jdk() {
  local installed=${tools:?}/openjdk-$JDK_VERSION/lib/jvm
  is_jdk "${JAVA_HOME:-}" || find_jdk_on_path || find_jdk_in_usual_folders && return
  has_tool openjdk "$JDK_VERSION" ||
    install_tool openjdk "$JDK_VERSION" "Install any JDK $JDK_FEATURE and set JAVA_HOME to its folder." || exit 2
  is_jdk "$installed" || fail "$installed is no JDK $JDK_FEATURE. Remove ${installed%/lib/jvm} and run this again."
}

# Whether folder $1 is a JDK of the right release; sets $jdk if so.
is_jdk() {
  local line
  [[ $1 == /* && -x $1/bin/javac && -r $1/release ]] || return 1
  while IFS= read -r line || [[ $line ]]; do
    if [[ $line == "JAVA_VERSION=\"$JDK_FEATURE"[.\"]* ]]; then
      # shellcheck disable=SC2034  # Read by the scripts that source this one.
      jdk=$1
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk_on_path() {
  local javac
  hash javac 2>/dev/null && javac=$(readlink -f "$(hash -t javac)") && is_jdk "${javac%/bin/javac}"
}

find_jdk_in_usual_folders() {
  local folder
  for folder in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/*jdk* /opt/java/* \
    "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/* "$HOME"/.local/share/mise/installs/java/* \
    {"$HOME",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    is_jdk "$folder" && return
  done
  return 1
}
