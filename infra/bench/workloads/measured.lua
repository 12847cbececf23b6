-- Runs the workload that $WORKLOAD names, counts the requests that it hands to wrk, and prints the result as JSON.
dofile(os.getenv("WORKLOAD"))

sent = 0
local nextRequest, threads = request, {}

function setup(thread)
  threads[#threads + 1] = thread
end

function request()
  sent = sent + 1
  return nextRequest()
end

function done(summary, latency)
  -- wrk asks for one request before it starts, only to check it.
  local total, errors = -1, summary.errors
  for _, thread in ipairs(threads) do total = total + thread:get("sent") end
  print(('{"sent":%d,"answered":%d,"refused":%d,"socketErrors":%d,"micros":%d,"p50Micros":%d,"p99Micros":%d,"maxMicros":%d}'):format(
    total, summary.requests, errors.status, errors.connect + errors.read + errors.write + errors.timeout,
    summary.duration, latency:percentile(50), latency:percentile(99), latency.max))
end
