# supervise.sh SIGNAL COMMAND...
# Keeps COMMAND running until standard input closes, which happens however the JVM ends; then sends it SIGNAL.
signal=$1
shift
stopping=
trap 'stopping=yes' USR1
# Ctrl-C and service managers signal every process at once, but a server must outlast the services' draining.
trap '' INT TERM HUP PIPE
# Where there is no setsid (macOS), job control gives the server a process group of its own.
command -v setsid >/dev/null || set -m
exec 3<&0
while [ -z "$stopping" ]; do
  "$@" </dev/null 3<&- &
  server=$!
  # The signal is repeated, since a server that has only just started may not hear it.
  (read -r _ <&3; kill -s USR1 $$; while kill -s "$signal" "$server"; do sleep 1; done) >/dev/null 2>&1 &
  watcher=$!
  wait "$server"
  status=$?
  # USR1 cuts the first wait short.
  [ -z "$stopping" ] || wait "$server"
  kill -s KILL "$watcher" 2>/dev/null
  if [ -z "$stopping" ]; then
    echo "supervisor: the server ended with status $status, and is started again in a second"
    sleep 1
  fi
done
