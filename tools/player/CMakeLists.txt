pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(mobwright_player STATIC ${sources})
target_link_libraries(mobwright_player
  PUBLIC mobwright_core mobwright_session
  PRIVATE PkgConfig::SDL m)
