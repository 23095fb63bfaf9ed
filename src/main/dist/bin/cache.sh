# shellcheck shell=sh disable=SC2154,SC2034
# Starts the command line, from the start-up cache if there is one; sourced after jvm.sh by the launchers.
#
# The cache holds the classes that a game loads, ready to be mapped into memory. dev.earshot.cli.cache makes it, in the
# background. No command waits for it, or says a word about it.

# Succeeds unless the user has given the JVM options that may not suit an archive.
has_plain_options() (
  set -f
  for option in ${EARSHOT_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}; do
    case $option in
      -Dcom.sun.management* | -Djava.system.class.loader*) exit 1 ;;
      -Xm[xs]* | -Xss* | -XX:MaxRAMPercentage=* | -D*) ;;
      *) exit 1 ;;
    esac
  done
)

# Prints a number that changes when one of the given files is replaced.
identify() {
  # shellcheck disable=SC2046,SC2012 # the listing is only summed
  set -- $({ TZ=UTC0 LC_ALL=C ls -dilLn "$@" && cksum "$1"; } 2>/dev/null | cksum)
  echo "$1"
}

# Succeeds if folder $1 is the user's own, making it if need be. Programs are run from it, so nobody else's will do.
# shellcheck disable=SC3067 # every sh has -O
own_folder() {
  existing=$1
  until [ -e "${existing:-/}" ]; do existing=${existing%/*}; done
  [ -O "${existing:-/}" ] && { [ -d "$1" ] || (umask 077 && mkdir -p "$1") 2>/dev/null; }
}

# Sets `archive` and `runtime` to the places for this JDK and distribution. Fails if no cache is to be used.
locate_cache() {
  cache=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
  # A colon would split the JVM's option.
  case $cache in '' | [!/]* | *:*) return 1 ;; esac
  cache=$cache/earshot/start
  [ "${EARSHOT_CACHE:-}" != off ] && has_plain_options && own_folder "$cache" || return 1
  set -- "$distribution"/lib/truffle-compiler-*.jar
  jdk=$(identify "$java_home/release" "$java_home/lib/modules")+${1##*-}
  runtime=$cache/runtime-${jdk%.jar}
  archive=$cache/classes-${jdk%.jar}-$(identify "$distribution/lib/earshot.jar" "$distribution"/lib/*.jar)
}

runtime_is_whole() {
  set -- "$runtime"/lib/server/libjvm.*
  [ -f "$1" ] && [ -x "$runtime/bin/java" ] && [ -f "$runtime/lib/modules" ]
}

# Starts the cache's maker at the lowest priority, unless one was started in the last quarter of an hour.
ask_for_cache() (
  find "$archive.asked" -mmin +15 -exec rm {} + || true
  (set -C && : >"$archive.asked") || exit 0
  if [ -d "$runtime" ] && ! runtime_is_whole; then rm -rf "$runtime"; fi
  unset EARSHOT_JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  trap '' HUP
  cd /
  java_prefix='nice -n 19'
  exec_java "$distribution/lib/compiler" "-Dearshot.bundledGame=$distribution/scripts" \
    -cp "$distribution/lib/earshot.jar" dev.earshot.cli.cache.CacheMaker "$archive" "$runtime" >"$archive.log" 2>&1 &
) </dev/null >/dev/null 2>&1 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-

# GraalJS unpacks a library into the user's cache folder, and without it warns at length and compiles nothing. For a user who
# cannot write there, as in many containers, this sets `unpacked` to a private temporary folder, and succeeds.
# shellcheck disable=SC3067 # every sh has -O
needs_other_place_to_unpack() {
  existing=${XDG_CACHE_HOME:-${HOME:-}/.cache}
  case $existing in /*) ;; *) return 1 ;; esac
  until [ -e "${existing:-/}" ]; do existing=${existing%/*}; done
  [ ! -w "${existing:-/}" ] || return 1
  unpacked=${TMPDIR:-/tmp}/earshot-$(id -u)
  mkdir -m 700 "$unpacked" 2>/dev/null || true
  [ ! -L "$unpacked" ] && [ -O "$unpacked" ]
}

# Sets `java_tuning` for command $1. Those that keep a frame rate need even frames more than the fastest code.
tune_for() {
  # One room leaves time over, so the compilers can wait for its frames; in a full server they would never run.
  # Priorities are only lowered, which needs none of the permission that the JVM warns of.
  if [ "$1" = play ] && [ -d /proc/self/task ]; then
    java_tuning="-XX:MaxGCPauseMillis=8 -XX:-PrintWarnings -XX:ThreadPriorityPolicy=1
      -XX:CompilerThreadPriority=19 -XX:JavaPriority10_To_OSPriority=19"
  fi
}

# Becomes the command line. $1 is a distribution, $2 the bundled game; the rest are the user's arguments.
exec_earshot() {
  distribution=$1 game=$2
  shift 2
  command=${1:-}
  tune_for "$command"
  set -- "-Dearshot.bundledGame=$game" -jar "$distribution/lib/earshot.jar" "$@"
  if needs_other_place_to_unpack; then set -- "-Dpolyglot.engine.userResourceCache=$unpacked" "$@"; fi
  # A server starts seldom, and must outlive a clearing of the cache.
  if [ "$command" != serve ] && locate_cache; then
    if [ -f "$archive" ] && { [ "$java_compiles" = no ] || runtime_is_whole; }; then
      if [ "$java_feature" -ge 25 ]; then
        set -- "-XX:AOTCache=$archive" '-Xlog:aot*=off,cds*=off:stderr' "$@"
      else
        set -- "-XX:SharedArchiveFile=$archive" '-Xlog:cds*=off:stderr' "$@"
      fi
      set -- "-Dearshot.cache=$cache" "-Dearshot.jdk=$java_home" "$@"
      [ "$java_compiles" = no ] || java_home=$runtime java_compiles=linked
    elif [ -e "$archive.used" ]; then
      # Not at the first start, so that a container that runs one command pays nothing.
      ask_for_cache || true
    fi
    { echo >"$archive.used"; } 2>/dev/null || true
  fi
  exec_java "$distribution/lib/compiler" "$@"
}
