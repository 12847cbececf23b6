-- Creates one link a request, each to a URL of its own. Arguments: API_KEY RUN_ID.
local headers, prefix, made = { ["Content-Type"] = "application/json" }, nil, 0

function init(args)
  headers["X-API-Key"] = args[1]
  prefix = '{"url":"https://example.com/articles/' .. args[2] .. '/'
end

function request()
  made = made + 1
  return wrk.format("POST", "/api/v1/links", headers, prefix .. made .. '"}')
end
