-- Stays with the leader of its pack.
local mw = require "mobwright"
local pack = require "lib.pack"
local travel = require "lib.travel"

local FollowLeader = mw.goal("follow_leader", {
  flags = { "move" },
  chance = 1 / 5,
  cooldown = "1s",
  options = { speed = 1, start_at = "6 cells", stop_at = "3 cells" },
  state = { leader = false },
})

function FollowLeader:can_start(mob)
  self.leader = pack.leader(mob)
  return mob:distance_to(self.leader) >= self.start_at
end

function FollowLeader:start(mob)
  mob:navigate_to(self.leader, { speed = self.speed, within = self.stop_at })
end

FollowLeader.can_continue = travel.under_way

return FollowLeader
