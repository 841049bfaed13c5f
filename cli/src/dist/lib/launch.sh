# Starts the command. The script that sources this sets lib to its folder, class_path, and cache to a folder that may be written.
# shellcheck shell=sh disable=SC2086,SC2154

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || {
  echo "ridgeline: found no Java; install version 17 or later, or set JAVA_HOME to it" >&2
  exit 2
}

# Java reads arguments and file names in the locale's encoding, and the C locale would garble all but ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) if [ -n "${LC_ALL:-}" ]; then export LC_ALL=C.UTF-8; else export LC_CTYPE=C.UTF-8; fi ;;
esac

# Huge pages spare a short run most of its page faults.
options=
[ ! -d /sys/kernel/mm/transparent_hugepage ] || options="$options -XX:+UseTransparentHugePages"
[ "${RIDGELINE_VECTOR:-on}" = off ] || options="$options --add-modules jdk.incubator.vector"
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
  *-XX:+Use*GC*) ;;
  *) options="$options -XX:+UseParallelGC" ;;
esac

# Loading classes from an archive saves about a third of a short run. An archive suits only the JDK and the jars that it was made
# from, so their sizes and dates are in its name; the JVM checks them again, and ignores an archive that does not fit.
set -f
key=$({ echo "$options"; IFS=:; ls -lLin "$java" $class_path; } | cksum)
archive=$cache/${key%% *}.jsa

# Runs the commands on small tables and archives the classes that they loaded, once, while other runs go on without.
make_archive() {
  mkdir -p "$cache" && cd "$cache" || return
  find . -name '*.lock' -mmin +30 -prune -exec rm -r {} + -o -name '*.jsa' -atime +60 -exec rm -f {} +
  mkdir "$archive.lock" && cd "$archive.lock" || return
  [ -f "$archive" ] || {
    nice "$java" "@$lib/jvm.options" $options -XX:DumpLoadedClassList=classes -cp "$class_path" dev.ridgeline.cli.Rehearsal &&
      nice "$java" "@$lib/jvm.options" $options -Xshare:dump -XX:SharedClassListFile=classes -XX:SharedArchiveFile=draft \
        -cp "$class_path" &&
      mv draft "$archive"
  } || return
  rm -r "$archive.lock"
}

if [ ! -f "$archive" ]; then
  (make_archive) </dev/null >/dev/null 2>&1 &
  [ -z "${just_built:-}" ] || wait
fi

# Naming an archive that is not there would also switch off the JDK's own.
[ -f "$archive" ] || archive=
exec "$java" "@$lib/jvm.options" $options ${archive:+"-XX:SharedArchiveFile=$archive"} ${JAVA_OPTS:-} -cp "$class_path" \
  dev.ridgeline.cli.Main "$@"
