# shellcheck shell=sh disable=SC2154,SC2034
# Starts the command line, with the JVM options that suit the command; sourced after jvm.sh by the launchers.

# Applies test $1, such as -w, to the absolute path $2, or if that is missing to the nearest folder above it that is not.
nearest_existing_is() {
  existing=$2
  until [ -e "${existing:-/}" ]; do existing=${existing%/*}; done
  test "$1" "${existing:-/}"
}

# GraalJS unpacks a library into the user's cache folder, and without it warns at length and compiles nothing. For a user who
# cannot write there, as in many containers, this sets `unpacked` to a private temporary folder, and succeeds.
# shellcheck disable=SC3067 # every sh has -O
needs_other_place_to_unpack() {
  unpacked=${XDG_CACHE_HOME:-${HOME:-}/.cache}
  case $unpacked in /*) ;; *) return 1 ;; esac
  ! nearest_existing_is -w "$unpacked" || return 1
  unpacked=${TMPDIR:-/tmp}/earshot-$(id -u)
  mkdir -m 700 "$unpacked" 2>/dev/null || true
  [ ! -L "$unpacked" ] && [ -O "$unpacked" ]
}

# On Linux, gives the JVM's compilers niceness $1, Graal $2 and a server's warm-up 6. That needs none of the permission
# that the JVM warns of.
lower_compilers() {
  [ ! -d /proc/self/task ] || java_tuning="$java_tuning -XX:-PrintWarnings -XX:ThreadPriorityPolicy=1
    -XX:CompilerThreadPriority=$1 -XX:JavaPriority10_To_OSPriority=$2 -XX:JavaPriority1_To_OSPriority=6"
}

# Sets `java_tuning` for command $1. docs/reference/command-line.md gives the reasons.
tune_for() {
  # The heap's first use is then several times cheaper. Elsewhere this is on already, or the JVM would warn.
  if { read -r huge_pages </sys/kernel/mm/transparent_hugepage/enabled; } 2>/dev/null; then
    case $huge_pages in *'[madvise]'*) java_tuning=-XX:+UseTransparentHugePages ;; esac
  fi
  # Graal compiles the hot scripts, so optimizing their interpreter too would only take the cores from it.
  [ "$java_compiles" = no ] || java_tuning="$java_tuning -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m"
  case $1 in
    # With the rooms ahead of Graal they miss fewer frames. Further ahead, an overloaded server takes minutes to recover.
    serve) [ "$java_compiles" = no ] || lower_compilers 0 6 ;;
    # One room leaves time over, so the compilers can wait for its frames.
    play)
      java_tuning="$java_tuning -XX:MaxGCPauseMillis=8"
      lower_compilers 19 19
      ;;
    # The rest are often over in a second or two, of which an optimizing compiler would take a core for code that only
    # starts things up. So it waits ten times as long, and the cache's profiles do not hurry it.
    *)
      java_tuning="$java_tuning -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
        -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"
      [ "$java_feature" -ne 25 ] || java_tuning="$java_tuning -XX:+UnlockDiagnosticVMOptions -XX:-AOTReplayTraining"
      ;;
  esac
}

# Becomes the command line. $1 is a distribution, $2 the bundled game; the rest are the user's arguments. Needs cache.sh.
exec_earshot() {
  distribution=$1 game=$2
  shift 2
  command=${1:-}
  set -- "-Dearshot.bundledGame=$game" -jar "$distribution/lib/earshot.jar" "$@"
  # A server starts seldom, and must outlive a clearing of the cache. An export is linked from the JDK itself.
  if [ "$command" != serve ] && [ "$command" != export ] && cache_is_ready; then
    if [ "$java_feature" -ge 25 ]; then
      set -- "-XX:AOTCache=$archive" '-Xlog:aot*=off,cds*=off:stderr' "$@"
    else
      set -- "-XX:SharedArchiveFile=$archive" '-Xlog:cds*=off:stderr' "$@"
    fi
    set -- "-Dearshot.cache=$cache" "-Dearshot.jdk=$java_home" "$@"
    [ "$java_compiles" = no ] || java_home=$runtime java_compiles=linked
  fi
  exec_command "$@"
}

# Becomes an exported game. $1 is the folder of its files; the rest are the user's arguments.
exec_export() {
  distribution=$1
  shift
  case $distribution in *:*) fail "Java cannot start from $distribution; move it to a path with no colon" ;; esac
  pick_linked_java "$distribution/runtime"
  case ${1:-} in run | serve) command=$1 ;; *) command=play ;; esac
  exec_command "-Dearshot.export=$distribution" -jar "$distribution/lib/earshot.jar" "$@"
}

# Becomes the picked JVM, tuned for `command`. The arguments are the JVM's.
exec_command() {
  if needs_other_place_to_unpack; then set -- "-Dpolyglot.engine.userResourceCache=$unpacked" "$@"; fi
  tune_for "$command"
  exec_java "$distribution/lib/compiler" "$@"
}
