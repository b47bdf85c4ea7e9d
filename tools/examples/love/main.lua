-- luacheck: std luajit+love
---@diagnostic disable: undefined-global
-- Lantern: the level, the player and the drawing are LÖVE's, and the enemies are Mobwright's.
-- Run `love .` here, and edit the files in enemies/ while you play.
local Engine = require "engine"

local TILE, TICK, MOST_ENEMIES, REACH, RADIUS = 32, 1 / 20, 6, 2.2, 0.3
local LEVEL = {
  "########################",
  "#......................#",
  "#......................#",
  "#...####........####...#",
  "#...#..............#...#",
  "#...#..............#...#",
  "#.........#..#.........#",
  "#......................#",
  "#......................#",
  "#.........#..#.........#",
  "#...#..............#...#",
  "#...#..............#...#",
  "#...####........####...#",
  "#......................#",
  "#......................#",
  "########################",
}
local DOORS = { { 2, 2 }, { 22, 14 }, { 22, 2 }, { 2, 14 } }
local COLOURS =
  { player = { 1, 0.9, 0.5 }, shade = { 0.6, 0.45, 0.95 }, zombie = { 0.4, 0.7, 0.3 } }

---@class lantern.Player
---@field entity any
local player = { x = 12, z = 8, vx = 0, vz = 0, wounds = 0, swing = 0, light = 4 }
local engine ---@type lantern.Engine
local ticks, spare_time = 0, 0

---@param x number
---@param z number
---@return boolean
local function is_wall(x, z)
  local column = math.floor(x) + 1
  return (LEVEL[math.floor(z) + 1] or ""):sub(column, column) ~= "."
end

---@param visit fun(x: integer, z: integer)
local function each_tile(visit)
  for i = 0, #LEVEL * #LEVEL[1] - 1 do
    visit(i % #LEVEL[1], math.floor(i / #LEVEL[1]))
  end
end

---@param less string
---@param more string
---@return integer
local function axis(less, more)
  return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

local function move_player()
  player.vx = 0.6 * player.vx + 0.09 * axis("left", "right")
  player.vz = 0.6 * player.vz + 0.09 * axis("up", "down")
  local ahead_x, ahead_z = player.vx > 0 and RADIUS or -RADIUS, player.vz > 0 and RADIUS or -RADIUS
  if is_wall(player.x + player.vx + ahead_x, player.z) then player.vx = 0 end
  if is_wall(player.x + player.vx, player.z + player.vz + ahead_z) then player.vz = 0 end
  player.x, player.z = player.x + player.vx, player.z + player.vz
end

local function tick()
  ticks, player.swing = ticks + 1, math.max(player.swing - 1, 0)
  move_player()
  local swinging, enemies = player.swing == 0 and love.keyboard.isDown "space", 0
  if swinging then player.swing = 10 end
  engine:each(function(enemy)
    if enemy.entity == player.entity then return end
    enemies = enemies + 1
    if swinging and (enemy.x - player.x) ^ 2 + (enemy.z - player.z) ^ 2 < REACH ^ 2 then
      engine:hurt(enemy.entity, 7, player.entity)
    end
  end)
  if enemies < MOST_ENEMIES and ticks % 15 == 0 then
    local door = DOORS[ticks % #DOORS + 1]
    engine:spawn(ticks % 45 == 0 and "mobs.zombie" or "mobs.shade", door[1], door[2], false)
  end

  local damage = engine:step(player)
  if damage > 0 then print(("hurt for %g"):format(damage)) end
  player.wounds = player.wounds + damage
  engine:reload_if_saved()
end

function love.load()
  io.stdout:setvbuf "line"
  engine = Engine.new(love.filesystem.getSource() .. "/enemies", "lib.blank_scene", {
    light = function()
      return player.light
    end,
  })
  each_tile(function(x, z)
    engine:fill(x, z, -1, is_wall(x, z) and 2 or -1, "stone")
  end)
  player.entity = engine:spawn("mobs.player", player.x, player.z, true)
end

---@param seconds number
function love.update(seconds)
  spare_time = math.min(spare_time + seconds, 5 * TICK)
  while spare_time >= TICK do
    spare_time = spare_time - TICK
    tick()
  end
end

---@param key string
function love.keypressed(key)
  if key == "l" then player.light = 4 - player.light end
  if key == "escape" then love.event.quit() end
end

function love.draw()
  local graphics = love.graphics
  graphics.push()
  graphics.scale(TILE)
  graphics.setLineWidth(0.1)
  each_tile(function(x, z)
    local shade = is_wall(x, z) and 0.36 or 0.11 + (x + z) % 2 * 0.02
    graphics.setColor(shade, shade, shade + 0.06)
    graphics.rectangle("fill", x, z, 1, 1)
  end)
  graphics.setColor(1, 0.8, 0.3, 0.15)
  graphics.circle("fill", player.x, player.z, player.light, 48)
  graphics.setColor(1, 1, 1, player.swing / 10)
  graphics.circle("line", player.x, player.z, REACH, 48)
  engine:each(function(at, name)
    graphics.setColor(COLOURS[name] or { 1, 0.4, 0.3 })
    graphics.circle("fill", at.x, at.z, RADIUS, 24)
    if name == "player" then return end
    graphics.line(at.x, at.z, at.x + at.facing_x / 2, at.z + at.facing_z / 2)
  end)
  graphics.pop()

  graphics.setColor(1, 1, 1)
  local help = "Arrows move, space strikes, L switches the lantern.    Wounds: %d"
  graphics.print(help:format(player.wounds), 8, #LEVEL * TILE + 8)
  graphics.setColor(1, 0.5, 0.4)
  graphics.printf(engine.error or "", 40, 40, graphics.getWidth() - 80)
end
