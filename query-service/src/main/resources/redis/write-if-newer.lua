-- Stores "<version> <entry>" under KEYS[1], unless a later version is there. ARGV: version, entry, seconds to live.
local held = redis.call('GETRANGE', KEYS[1], 0, 20)
if held ~= '' and tonumber(string.match(held, '^%d+')) > tonumber(ARGV[1]) then
  return 0
end
redis.call('SET', KEYS[1], ARGV[1] .. ' ' .. ARGV[2], 'EX', ARGV[3])
return 1
