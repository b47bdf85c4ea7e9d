# shellcheck shell=bash
# Compares screenshots, which need no display. Run by ../cli/harness.sh.

HERE=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
ASSETS=$HERE/../../assets
# shellcheck source=tests/window/screenshots.sh
source "$HERE/screenshots.sh"

# shoot NAME SETUP: draws NAME.png of a floor, a hero at (0.5, 0, 0.5) and what that Lua adds. In
# it, `figure(sprite, x, y, z)` spawns a mob that does nothing and shows no health.
shoot() {
  cat >scenes/still.lua <<END
local mw = require "mobwright"
local mobs = {}
for _, sprite in ipairs { "player", "zombie", "barrow_king", "gnome" } do
  mobs[sprite] = mw.mob(sprite, { size = { 0.6, 1.8 } })
end
return mw.scene {
  rules = require "rules.voxel",
  setup = function(world)
    local function figure(sprite, ...) return world:spawn(mobs[sprite], ...) end
    world:fill(-12, -1, -12, 12, -1, 12, "grass")
    world:set_hero(figure("player", 0.5, 0, 0.5))
    $2
  end,
}
END
  exits 0 run still --ticks 0 --screenshot "$1.png"
}

test_a_wall_hides_a_figure_behind_it_and_not_one_in_front() {
  local wall='world:fill(6, 0, -4, 6, 3, 4, "brick")'
  shoot wall "$wall"
  shoot behind "$wall figure('zombie', 5.7, 0, 0.5)"
  shoot before "$wall figure('zombie', 7.3, 0, 0.5)"
  shoot taller "$wall figure('barrow_king', 4.5, 0, 0.5)"
  same wall behind
  differ wall before
  differ wall taller
}

test_a_health_bar_follows_the_relation_to_the_hero() {
  local pair="world:hero():set_team 'us' local other = figure('zombie', 4, 0, 0)"
  shoot ours "$pair other:set_team 'us'"
  shoot enemy "$pair other:set_team 'them'"
  shoot ally "$pair other:set_team 'them' world:set_relation('us', 'them', 'ally')"
  shoot neutral "$pair other:set_team 'them' world:set_relation('us', 'them', 'neutral')"
  same ours ally
  differ ally enemy
  differ ally neutral
  differ enemy neutral
}

test_the_hero_shows_through_cover() {
  local wall='world:fill(1, 0, -4, 1, 4, 5, "brick")'
  shoot plain "$wall"
  shoot unseen "$wall world:hero():set_opacity(0)"
  differ plain unseen
}

test_a_projects_sheet_replaces_the_stock_one_or_the_stand_in() {
  shoot nothing ""
  shoot stock "figure('zombie', 4, 0, 0)"
  shoot box "figure('gnome', 4, 0, 0)"
  differ nothing box
  mkdir -p assets/sprites
  cp "$ASSETS/sprites/zombie".* "$ASSETS/sprites/wolf.png" assets/sprites/
  mv assets/sprites/zombie.json assets/sprites/gnome.json
  cp "$ASSETS/sprites/wolf.json" assets/sprites/zombie.json
  shoot added "figure('gnome', 4, 0, 0)"
  shoot replaced "figure('zombie', 4, 0, 0)"
  same stock added
  differ stock replaced
}

test_a_broken_sheet_is_named_and_stood_in_for() {
  shoot box "figure('gnome', 4, 0, 0)"
  mkdir -p assets/sprites
  echo '{"frames": 3}' >assets/sprites/gnome.json
  shoot broken "figure('gnome', 4, 0, 0)"
  says "assets/sprites/gnome.json"
  same box broken

  cp "$ASSETS/sprites/zombie.json" assets/sprites/gnome.json
  shoot broken "figure('gnome', 4, 0, 0)"
  says "cannot use its image"
  cp "$ASSETS/sprites/arrow.png" assets/sprites/zombie.png
  shoot broken "figure('gnome', 4, 0, 0)"
  says "lies outside its image"
  same box broken
}
