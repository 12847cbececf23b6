# supervise.sh SIGNAL COMMAND...
# Keeps COMMAND running until standard input closes, which happens however the JVM ends; then sends it SIGNAL.
signal=$1
shift
# Ctrl-C and service managers signal every process at once, but a server must outlast the services' draining.
trap '' INT TERM HUP PIPE
# Where there is no setsid (macOS), job control gives the server a process group of its own.
command -v setsid >/dev/null || set -m
exec 3<&0
while :; do
  "$@" </dev/null 3<&- &
  server=$!
  (read -r _ <&3; kill -s USR1 $$) &
  watcher=$!
  trap 'stopping=yes' USR1
  wait "$server"
  status=$?
  [ -z "$stopping" ] || break
  kill -s KILL "$watcher"
  echo "supervisor: the server ended with status $status, and is started again in a second"
  sleep 1
  [ -z "$stopping" ] || exit 0
done
# A server that has only just started may not hear the first signal.
(while kill -s "$signal" "$server" 2>/dev/null; do sleep 1; done) >/dev/null &
repeater=$!
wait "$server"
kill -s KILL "$repeater" 2>/dev/null
exit 0
