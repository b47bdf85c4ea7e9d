-- luacheck: std luajit+love
---@diagnostic disable: undefined-global
---@param settings table
function love.conf(settings)
  settings.window.title = "Lantern"
  settings.window.width, settings.window.height = 768, 544
  settings.modules.audio = false
end
