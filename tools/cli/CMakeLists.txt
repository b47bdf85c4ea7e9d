file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/no_player\\.c$")

add_executable(mobwright ${sources})
set_target_properties(mobwright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(mobwright PRIVATE mobwright_session third_party::cjson m)

if(MOBWRIGHT_PLAYER)
  target_link_libraries(mobwright PRIVATE mobwright_player)
else()
  target_sources(mobwright PRIVATE no_player.c)
endif()

if(EMSCRIPTEN)
  # This build is for node, to check the engine there.
  target_link_options(mobwright PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
elseif(WIN32)
  target_link_options(mobwright PRIVATE LINKER:--stack,8388608) # As in os/thread.h.
elseif(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET mobwright POST_BUILD
    COMMAND mobwright --man > ${PROJECT_BINARY_DIR}/mobwright.1
    BYPRODUCTS ${PROJECT_BINARY_DIR}/mobwright.1
    VERBATIM)
endif()
