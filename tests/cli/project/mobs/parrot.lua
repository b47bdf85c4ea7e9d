-- Says word.lua's word every tick, and counts how often it has spoken.
local mw = require "mobwright"
local word = require "word"

local Speak = mw.goal("speak", { flags = { "beak" }, state = { count = 0 } })

function Speak:tick()
  self.count = self.count + 1
  print(word, self.count)
end

local Perch = mw.goal("perch", { flags = { "move" } })

function Perch:tick() end

return mw.mob("parrot", {
  size = { 0.5, 0.9 },
  team = "birds",
  attributes = { max_health = 6 },
  goals = { Speak { priority = 1 }, Perch { priority = 2 } },
})
