-- Checks that a history hears of every public function that can change a world, and that the random
-- host calls it. Takes that test's file, and then the engine's C files.

-- These take a world that is not const, and yet need no entry in the journal.
local EXEMPT = {
  -- They change nothing that a tick can see.
  mw_entity_explain = true,
  mw_entity_get_memory = true,
  mw_entity_inspect = true,
  mw_entity_snapshot = true,
  mw_world_check_state = true,
  mw_world_hash = true,
  mw_world_inspect = true,
  mw_world_observe = true,
  mw_world_profile = true,
  mw_world_report_blocks = true,
  mw_world_set_plain = true,
  mw_world_set_profiling = true,
  mw_world_snapshot = true,
  mw_world_validate = true,
  -- What they set is noted with the calls that see it.
  mw_world_register = true,
  mw_world_set_aim = true,
  mw_world_set_input = true,
  -- There is no history before them, or none after.
  mw_world_destroy = true,
  mw_world_keep_history = true,
  mw_world_test = true,
}

local function read(path)
  local file = assert(io.open(path))
  local text = file:read "a"
  file:close()
  return text
end

local random_host = read(arg[1])
local changers, bodies = {}, {}
for i = 2, #arg do
  local text = read(arg[i])
  for name, parameters in text:gmatch "\nMW_API [^(]-([%w_]+)(%b())" do
    if parameters:find "[(,]%s*mw_world %*%a" then table.insert(changers, name) end
  end
  for name, body in text:gmatch "\n%a[^\n(]-([%w_]+)%b()\n({.-\n})" do
    bodies[name] = body
  end
end

local function is_journalled(name)
  local body = bodies[name] or ""
  local other = body:match "^{%s*return (mw_[%w_]+)%b();%s*}$"
  return body:find "mw_world_command%("
    or body:find "mw_world_is_journalled%("
    or other and is_journalled(other)
end

local faults = {}
for _, name in ipairs(changers) do
  if EXEMPT[name] then
    EXEMPT[name] = nil
  elseif not is_journalled(name) then
    table.insert(faults, name .. " is not journalled: see engine/sim/host_commands.h")
  elseif not random_host:find(name .. "(", 1, true) then
    table.insert(faults, name .. " is not called by " .. arg[1])
  end
end
for name in pairs(EXEMPT) do
  table.insert(faults, name .. " is exempt, but no header has it")
end
assert(#faults == 0, table.concat(faults, "\n"))
