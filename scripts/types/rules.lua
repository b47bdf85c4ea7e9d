---@meta
-- The constants of a game, in world units, ticks and degrees. A number that is left out is 0.

---What `mw.rules` takes and returns.
---@class mw.Rules
---@field tick_rate? number Ticks a second. Required.
---@field cell_size? number World units in a cell of terrain. Required.
---@field think_interval? integer Ticks between a mob's choosing passes. Required.
---@field lock? mw.Axis[] Axes that no mob moves along.
---@field movement? mw.MovementRules Walking and falling.
---@field jump? mw.JumpRules Jumping and swimming up.
---@field look? mw.LookRules Heads and sight.
---@field hearing? mw.HearingRules How noises carry.
---@field hover? mw.HoverRules For mobs with `hovers`.
---@field push? mw.PushRules How mobs that overlap part.
---@field damage? mw.DamageRules Hits, fire, falls and corpses.
---@field armor? mw.ArmorRules What the `armor` attribute does.
---@field bypass_armor? string[] Types of damage that armour does not lessen.
---@field knockback? mw.KnockbackRules How hits throw mobs.
---@field explosion? mw.ExplosionRules What `world:explode` does.
---@field projectile? mw.ProjectileRules What all projectiles share.
---@field navigation? mw.NavigationRules Limits on finding paths.
---@field attributes? table<string, mw.AttributeRange> Defaults and ranges, by name.
---@field blocks? table<string, mw.Block> Types of block, by name.

---@class mw.MovementRules
---@field direct? boolean A mob walks `speed` units a tick at once, apart from its velocity.
---@field auto_jump? boolean `move_toward` jumps when it must; walking into a wall climbs ladders.
---@field refuse_steps_out? boolean A move that would leave the bounds along z loses all its z part.
---@field rest_speed? number A component of velocity below this becomes 0.
---@field input_scale? number Multiplies every order to move.
---@field ground_gain? number On the ground, input gains `speed` times this over slipperiness cubed.
---@field air_gain? number The speed that full input gains each tick in the air.
---@field sprint_air_gain? number The same in a sprint.
---@field sprint_modifier? number Multiplies `speed` in a sprint.
---@field slipperiness? number Multiplies `drag` on blocks that have none of their own. Required.
---@field slip_depth? number How far below the feet the block lies whose slipperiness counts.
---@field drag? number The share of horizontal velocity that is kept each tick.
---@field gravity? number Downward speed gained each tick.
---@field vertical_drag? number The share of vertical velocity that is kept, after gravity.
---@field max_turn? number The most that `move_toward` turns a body in a tick.
---@field strafe_modifier? number Multiplies `speed` in a strafe, by default.
---@field climb_speed? number The speed up a wall or a ladder. With 0, ladders take `speed`.
---@field void_depth? number A mob that falls this far below y = 0 dies. Required.

---@class mw.JumpRules
---@field delay? integer The least ticks between jumps while jump is held.
---@field sprint_boost? number Forward speed that a sprinting jump adds.
---@field swim_depth? number In a fluid deeper than this, a jump is a swim.
---@field swim_gain? number Upward speed gained each tick of swimming up.
---@field bank_speed? number The upward speed of a mob that climbs out of a fluid.
---@field bank_clearance? number It climbs out if its box, raised this far, is free and dry.

---@class mw.LookRules
---@field ticks? integer How long one `look_at` lasts.
---@field max_yaw? number The most that `look_at` turns a head sideways in a tick, by default.
---@field max_pitch? number The most that it turns a head up or down in a tick, by default.
---@field return_speed? number How far an idle head turns back toward the body in a tick.
---@field sight_range? number No mob sees another beyond this.
---@field eye_height? number The default height of eyes, as a share of a mob's height.

---@class mw.HearingRules
---@field wall? number The radius that a noise loses to each unit of wall. The default is 4.

---@class mw.HoverRules
---@field interval? integer Ticks between draws of the height that it prefers.
---@field descent? number The share of its downward speed that it keeps each tick.
---@field height? number It rises while its target's eyes are more than about this above its own.
---@field spread? number The half-width of the triangular distribution of that height.
---@field rise_speed? number The upward speed that it tends to as it rises.
---@field rise_rate? number The share of the way to that speed that it gains each tick.

---@class mw.PushRules
---@field passes? integer Multiplies `strength`: 2 is as if each of a pair pushed the other.
---@field strength? number The most speed that one push adds.
---@field min_offset? number From closer than this, the direction is random.

---@class mw.DamageRules
---@field immunity? integer Ticks after a hit in which only a larger one counts, by the difference.
---@field corpse_ticks? integer How long a corpse stays, at least.
---@field burn_interval? integer Ticks between hits from burning.
---@field burn_damage? number The damage of each.
---@field safe_fall? number The longest fall that does no harm.
---@field fall_damage? number Damage for each unit beyond that, rounded up.
---@field max_reach? number `mob:attack` is refused from this far or more.
---@field max_blind_reach? number The same, for a victim that is out of sight.
---@field snap_boxes? boolean Boxes that turn with a mob turn only to the nearest axis.

---@class mw.ArmorRules
---@field max_points? number The most points that count.
---@field points_for_immunity? number Each point stops one over this of a hit. 0 turns armour off.
---@field pierce? number Points that each unit of a hit's damage cancels.
---@field min_share? number The share of the points that no hit cancels.

---@class mw.KnockbackRules
---@field strength? number The speed that a hit with a source adds, by default.
---@field retain? number The share of its own velocity that the victim keeps.
---@field max_lift? number The most upward speed that a victim on the ground gets.
---@field min_offset? number From closer than this, the direction is random.
---@field per_level? number The speed that each level of `shove` adds.
---@field attacker_retain? number The share of its horizontal velocity that a shover keeps.

---@class mw.ExplosionRules
---@field reach? number The radius for each unit of power.
---@field damage? number Damage is this * power * (impact^2 + impact) + `base_damage`, rounded down.
---@field base_damage? number What every mob within reach takes, even behind cover.
---@field samples_per_cell? number How densely rays test a victim's cover.

---@class mw.ProjectileRules
---@field shooter_grace? integer Ticks in which a shot cannot hit its shooter.
---@field margin? number How much larger a mob's box is to a projectile, on every side.
---@field spread? number The half-width of the error in aim on each axis, for each unit of spread.
---@field muzzle_drop? number How far below the eyes a shot starts, by default.

---@class mw.NavigationRules
---@field nodes_per_tick? integer The search budget of a tick, for all mobs together.
---@field search_nodes? integer The most portals that one search goes through.
---@field crowd? integer Has no effect.
---@field crowd_nodes? integer Has no effect.
---@field max_drop? integer The most cells that a mob drops, even if that does it no harm.
---@field max_climb? integer The tallest wall, in cells, that a path goes up.
---@field max_gap? integer The widest gap, in cells, that a mob leaps.
---@field stuck_ticks? integer How long a mob makes no headway before it plans again.
---@field retry_ticks? integer The wait after a first failure. Each further one doubles it.
---@field max_retry_ticks? integer The longest wait after a failure.

---@class mw.AttributeRange
---@field default? number For mobs that give no value.
---@field min? number The least value.
---@field max? number The greatest value. The default is 1e12.

---A type of block. `{}` is a solid cube.
---@class mw.Block
---@field height? number Of its box, in cells, up to 2. Things pass through 0. The default is 1.
---@field boxes? number[][] Its shape, as up to 63 boxes `{ x1, y1, z1, x2, y2, z2 }`, in cells.
---@field ramp? mw.Side|mw.Ramp A slope, as well as any boxes. A side alone is where it rises to 1.
---@field rotations? boolean Also defines "name:90", "name:180" and "name:270", turned by that yaw.
---@field solid? boolean False lets bodies and shots through its shape.
---@field opaque? boolean It stops sight. Solid blocks do by default, unless one-way or climbable.
---@field muffles? number The share of the rules' `hearing.wall` that it has. The default is 1.
---@field one_way? boolean It stops only what comes from above, and `mob:drop` goes through it.
---@field climbable? boolean A mob in its cell can climb. With no shape, it is not solid.
---@field opens_to? string Makes it a door: the block that `world:open` turns it into.
---@field slipperiness? number In place of the rules' `movement.slipperiness`.
---@field fluid? mw.Flow Makes it a fluid, which things pass through.
---@field shallow? mw.Flow In place of `fluid`, no deeper than `jump.swim_depth`.
---@field damage? number Dealt each tick to a mob inside it.
---@field damage_type? string The type of that damage. The default is the block's name.
---@field ignites? mw.Duration How long a mob that was inside it burns.
---@field extinguishes? boolean It puts out a burning mob inside it.
---@field cost? number|false What a cell of it adds to the length of a path; false closes it.
---@field lifetime? mw.Duration It turns to air this long after it is set.

---A side of a cell.
---@alias mw.Side "+x"|"-x"|"+z"|"-z"

---A slope across a cell. What would lie above or below the cell is cut off.
---@class mw.Ramp
---@field toward mw.Side The side at which it is `to` high.
---@field from? number Its height at the opposite side, in cells. The default is 0.
---@field to? number The default is 1.
---@field hangs? boolean It is upside down: a sloping ceiling.

---How a fluid moves the mobs in it.
---@class mw.Flow
---@field gain number The speed that full input gains each tick.
---@field drag number The share of horizontal velocity that is kept each tick.
---@field vertical_drag number The share of vertical velocity that is kept each tick.
---@field sink number Downward speed gained each tick, after drag.
