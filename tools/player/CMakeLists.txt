file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(mobwright_player STATIC ${sources})
target_link_libraries(mobwright_player
  PUBLIC mobwright_core mobwright_session
  PRIVATE third_party::sdl m)
