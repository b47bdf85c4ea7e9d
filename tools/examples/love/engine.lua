-- The few calls to Mobwright that this game makes, as a Lua object.
local bit = require "bit"
local ffi = require "ffi"
local jit = require "jit"
local mw = require "mobwright_ffi"

---@class lantern.Engine
---@field world any
---@field error string? What the scripts last complained of, until a reload mends it.
---@field changes any The digest of edits at the last look.
---@field transforms table
local Engine = {}
Engine.__index = Engine

local MOST_DRAWN = 1024

---@param status any
local function check(status)
  if status ~= mw.MW_OK then error(ffi.string(mw.mw_status_text(status)), 3) end
end

---@param folder string holds the enemies' scripts
---@param scene string
---@param functions table<string, fun(): number> what scripts find in the module "game"
---@return lantern.Engine
function Engine.new(folder, scene, functions)
  local self = setmetatable({ transforms = ffi.new("mw_transform[?]", MOST_DRAWN) }, Engine)
  local def, out = mw.mw_world_def_default(), ffi.new "mw_world *[1]"
  def.project_dir = folder
  def.log = function(_, level, text)
    print(ffi.string(text))
    if level == mw.MW_LOG_ERROR then self.error = ffi.string(text) end
  end
  check(mw.mw_world_create(def, out))
  self.world = ffi.gc(out[0], mw.mw_world_destroy)
  for name, fn in pairs(functions) do
    check(mw.mw_world_register(self.world, "game", name, function(_, call)
      call.results[0].type, call.results[0].number = mw.MW_DATUM_NUMBER, fn()
      call.result_count = 1
    end, nil))
  end
  check(mw.mw_world_load(self.world, scene, nil, 0))
  return self
end

---Sets a column of cells.
---@param x integer
---@param z integer
---@param bottom integer
---@param top integer
---@param block string
function Engine:fill(x, z, bottom, top, block)
  check(
    mw.mw_world_fill(self.world, ffi.new("mw_cell_box", { x, bottom, z }, { x, top, z }), block)
  )
end

---@param module string
---@param x number
---@param z number
---@param driven boolean
---@return any entity
function Engine:spawn(module, x, z, driven)
  local out = ffi.new "mw_entity[1]"
  check(mw.mw_world_spawn(self.world, module, ffi.new("mw_pose", { { x, 0, z } }), out))
  check(mw.mw_entity_set_driven(self.world, out[0], driven))
  return out[0]
end

---Runs a tick with the player where the game has it, and gives the player its knockback.
---@param player lantern.Player
---@return number damage what the player took
function Engine:step(player)
  local pose = ffi.new("mw_pose", { player.x, 0, player.z }, { player.vx, 0, player.vz }, 0, true)
  check(mw.mw_entity_set_pose(self.world, player.entity, pose))
  check(mw.mw_entity_set_health(self.world, player.entity, 20)) -- The game keeps its own count.
  mw.mw_world_step(self.world) -- A script's failure is logged, and the game goes on.
  check(mw.mw_entity_get_pose(self.world, player.entity, pose))
  player.vx, player.vz = pose.velocity.x, pose.velocity.z

  local count, damage = ffi.new "size_t[1]", 0
  local events = mw.mw_world_events(self.world, count)
  for i = 0, tonumber(count[0]) - 1 do
    local event = events[i]
    if event.type == mw.MW_EVENT_HURT and event.entity == player.entity then
      damage = damage + event.amount
    end
  end
  return damage
end

---@param victim any
---@param amount number
---@param attacker any
function Engine:hurt(victim, amount, attacker)
  check(mw.mw_entity_hurt(self.world, victim, amount, attacker))
end

---Reloads once an edit has held still between two calls, so never halfway through a save.
function Engine:reload_if_saved()
  local changes = mw.mw_world_source_changes(self.world)
  if changes ~= 0 and changes == self.changes then
    self.error = nil
    if mw.mw_world_reload(self.world) == mw.MW_OK then print "reloaded" end
  end
  self.changes = changes
end

---Calls `visit` with each living entity's mw_transform and the name of its kind.
---@param visit fun(transform: table, name: string)
function Engine:each(visit)
  local count = tonumber(mw.mw_world_transforms(self.world, nil, self.transforms, MOST_DRAWN))
  for i = 0, math.min(count or 0, MOST_DRAWN) - 1 do
    local transform = self.transforms[i]
    if bit.band(transform.flags, mw.MW_TRANSFORM_ALIVE) ~= 0 then
      visit(transform, ffi.string(mw.mw_world_kind_name(self.world, transform.kind)))
    end
  end
end

-- LuaJIT cannot take a callback from a C function that compiled code has called.
jit.off(true, true)

return Engine
