-- Stores "<version> <entry>" under each key, unless a later version is there. ARGV: seconds to live, then the values.
local function version(value)
  return tonumber(string.match(value, '^%d+')) or 0
end

for i, key in ipairs(KEYS) do
  local value = ARGV[i + 1]
  if version(redis.call('GETRANGE', key, 0, 20)) <= version(value) then
    redis.call('SET', key, value, 'EX', ARGV[1])
  end
end
return #KEYS
