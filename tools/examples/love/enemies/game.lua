-- Stands in for the game's functions under `mobwright play` and `mobwright test`.
local game = {}

---The radius of the lantern's light.
---@return number
function game.light()
  return 4
end

return game
