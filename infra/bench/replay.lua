-- Has wrk send the requests of a file in turn, and prints the result as JSON. Arguments: FILE FIRST_NUMBER.
-- A zero byte ends each request. Where one holds {--number--}, each sending gets a number of that width.
local heads, tails, threads, number = {}, {}, {}, 0
sent = 0

function setup(thread)
  threads[#threads + 1] = thread
end

function init(args)
  local text, from = assert(io.open(args[1], "rb")):read("*a"), 1
  while from <= #text do
    local to = text:find("\0", from, true)
    local whole = text:sub(from, to - 1)
    local first, last = whole:find("{--number--}", 1, true)
    heads[#heads + 1] = first and whole:sub(1, first - 1) or whole
    tails[#heads] = first and whole:sub(last + 1) or false
    from = to + 1
  end
  number = tonumber(args[2])
  text = nil
  collectgarbage()
end

function request()
  local at = sent % #heads + 1
  sent = sent + 1
  return tails[at] and ("%s%012d%s"):format(heads[at], number + sent, tails[at]) or heads[at]
end

function done(summary, latency)
  -- wrk asks for one request before it starts, only to check it.
  local total, errors = -1, summary.errors
  for _, thread in ipairs(threads) do total = total + thread:get("sent") end
  print(('{"sent":%d,"answered":%d,"refused":%d,"socketErrors":%d,"micros":%d,"p50Micros":%d,"p99Micros":%d}'):format(
    total, summary.requests, errors.status, errors.connect + errors.read + errors.write + errors.timeout,
    summary.duration, latency:percentile(50), latency:percentile(99)))
end
