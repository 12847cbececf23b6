-- KEYS[1] is the offset of link-events before which every change has been written here. The caller has just written
-- those from ARGV[1] up to ARGV[2]. Returns the position, which stays below ARGV[1] if changes are missing in between.
-- An emptied Redis has no position, and nothing that is out of date.
local position = tonumber(redis.call('GET', KEYS[1]))
if position and (position < tonumber(ARGV[1]) or position >= tonumber(ARGV[2])) then
  return position
end
redis.call('SET', KEYS[1], ARGV[2])
return tonumber(ARGV[2])
