-- A mob as a state machine. Each state is one of its own actions, and `mob:phase()` is the state
-- that it is in, so a goal's `phase` gate can name states too.
local machine = {}

---A mob's definition, whose `actions` are its states.
---@class lib.Machine: mw.MobDefinition
---@field first? string The state that it spawns in.
---@field last? string The state that it dies into.
---@field decide fun(mob: mw.Entity): string? The next state, once no action runs. Nil is "idle".

---@param mob mw.Entity
---@param state string
local function switch(mob, state)
  mob:run(state)
  mob:set_phase(state)
end

---Cancels the action that runs, and starts a state's. Death is final, so the dead stay as they are.
---@param mob mw.Entity
---@param state string
function machine.enter(mob, state)
  if mob:alive() then switch(mob, state) end
end

---A callback that switches to a state, and then does what the mob's own callback does.
---@param state string?
---@param callback function?
---@return function?
local function switching_to(state, callback)
  if not state then return callback end
  return function(mob, ...)
    switch(mob, state)
    if callback then callback(mob, ...) end
  end
end

---Turns a machine into what `mw.mob` takes.
---@param definition lib.Machine
---@return mw.MobDefinition
function machine.define(definition)
  local states, decide = definition.actions or {}, definition.decide
  if type(decide) ~= "function" or definition.on_idle then
    error("a state machine needs a function `decide`, which takes the place of `on_idle`", 2)
  end
  for _, state in ipairs { "idle", definition.first or "idle", definition.last or "idle" } do
    if not states[state] then error(("there is no state '%s' in `actions`"):format(state), 2) end
  end

  local mob_definition = {}
  for field, value in pairs(definition) do
    mob_definition[field] = value
  end
  mob_definition.first, mob_definition.last, mob_definition.decide = nil, nil, nil
  mob_definition.on_spawn = switching_to(definition.first, definition.on_spawn)
  mob_definition.on_death = switching_to(definition.last, definition.on_death)
  function mob_definition.on_idle(mob)
    switch(mob, decide(mob) or "idle")
  end
  return mob_definition
end

return machine
