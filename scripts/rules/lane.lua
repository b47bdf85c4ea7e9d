-- A brawler's street: x runs along it, z across it and y up. Units are pixels and ticks.
-- Mobs walk at their `speed` from the first tick, and pass through each other.
local mw = require "mobwright"

return mw.rules {
  tick_rate = 60,
  cell_size = 32,
  think_interval = 1,

  movement = {
    direct = true,
    refuse_steps_out = true,
    input_scale = 1,
    sprint_modifier = 1.5,
    strafe_modifier = 1,
    max_turn = 180,
    gravity = 0.5,
    vertical_drag = 1,
    void_depth = 512,
    -- Walking is no part of velocity here, so these three only bring knockback to rest.
    drag = 0.8,
    slipperiness = 1,
    rest_speed = 0.05,
  },
  jump = { swim_depth = 12, swim_gain = 0.6, bank_speed = 6, bank_clearance = 20 },
  look = {
    ticks = 1,
    max_yaw = 180,
    max_pitch = 90,
    return_speed = 180,
    sight_range = 2048,
    eye_height = 0.85,
  },
  damage = {
    corpse_ticks = 60,
    max_reach = math.huge,
    max_blind_reach = math.huge,
    snap_boxes = true, -- A sprite faces left or right, even as it walks across the lane.
  },
  knockback = { strength = 2, per_level = 2, attacker_retain = 1 },
  explosion = { reach = 64, damage = 7, samples_per_cell = 2 },
  projectile = { shooter_grace = 5, spread = 0.01 },

  attributes = {
    max_health = { default = 100, min = 1, max = 1e9 },
    speed = { default = 2, max = 1e6 },
    attack = { default = 10, max = 1e9 },
    follow_range = { default = 240, max = 1e6 },
    knockback_resistance = { max = 1 },
    step_height = { max = 320 },
    jump_strength = { default = 8, max = 1024 },
    reach = { default = 160 },
  },

  blocks = { crate = {}, ground = {}, platform = {} },
}
