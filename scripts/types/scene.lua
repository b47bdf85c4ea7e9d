---@meta
-- Scenes.

---What a scene's file returns.
---@class mw.Scene

---A control's name and then up to six bindings: `{ "jump", "space", "pad:a", help = "Jump" }`.
---@class mw.Control
---@field help? string Its line in the key help. The default is its name.
---@field [integer] string

---A scene's parameters, with the host's overrides.
---@alias mw.Params table<string, any>

---What `mw.scene` takes.
---@class mw.SceneDefinition
---@field title? string For the window and the scene picker. The default is the file's name.
---@field rules? mw.Rules|string Rules, or their module's name. The default is "rules.voxel".
---@field tick_rate? number Ticks a second, in place of the rules'.
---@field cell_size? number World units in a cell of terrain, in place of the rules'.
---@field camera? mw.Camera How the window shows it. The default is "isometric".
---@field background? string A sheet under assets/backgrounds.
---@field controls? mw.Control[] What `world:input`, `world:held` and `world:pressed` read.
---@field params? table<string, number|string|boolean> Defaults, which `--set` overrides.
---@field setup? fun(world: mw.World, params: mw.Params) At the start, and again at each restart.
---@field run? fun(world: mw.World, params: mw.Params) A task, which begins after `setup`.
---@field tick? fun(world: mw.World, params: mw.Params) Each tick, after everything has moved.
---@field on_hurt? fun(world: mw.World, mob: mw.Entity, hit: mw.Hit) A hit has landed on any mob.
---@field on_death? fun(world: mw.World, mob: mw.Entity, hit: mw.Hit) Any mob has died.
