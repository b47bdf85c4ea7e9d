-- The usual bindings, for scenes to pick from.
local BINDINGS = {
  up = { "w", "up", "pad:lefty-", "pad:dpup", help = "Walk up" },
  down = { "s", "down", "pad:lefty+", "pad:dpdown", help = "Walk down" },
  left = { "a", "left", "pad:leftx-", "pad:dpleft", help = "Walk left" },
  right = { "d", "right", "pad:leftx+", "pad:dpright", help = "Walk right" },
  jump = { "space", "pad:a", help = "Jump" },
  descend = { "c", "pad:leftstick", help = "Climb down, or drop through" },
  sprint = { "left shift", "pad:leftshoulder", help = "Sprint" },
  strike = { "mouse:left", "j", "pad:x", help = "Strike" },
}

---A scene's `controls`. Each item is the name of a usual one, or a whole control.
---@param list (string|mw.Control)[]
---@return mw.Control[]
return function(list)
  local controls = {}
  for i, control in ipairs(list) do
    if type(control) == "string" then
      local usual = BINDINGS[control]
        or error(("no usual control is called '%s'"):format(control), 2)
      control = table.move(usual, 1, #usual, 2, { control, help = usual.help })
    end
    controls[i] = control
  end
  return controls
end
