pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image)

add_library(mobwright_player STATIC
  art.c assets.c backdrop.c camera.c cast.c commands.c controls.c effects.c figure.c font.c hud.c
  menus.c overlay.c pacer.c paint.c pick.c player.c pose.c projection.c scenery.c screenshot.c
  sheet.c sound.c stage.c standin.c survey.c tiles.c window.c)
target_sources(mobwright_player PRIVATE
  column.c console.c flag_strip.c inspector.c inspector_panel.c layers.c meter.c probe.c sketch.c)
target_sources(mobwright_player PRIVATE ghosts.c rewind.c scrub_bar.c)
target_link_libraries(mobwright_player
  PUBLIC mobwright_core mobwright_session
  PRIVATE PkgConfig::SDL m)
