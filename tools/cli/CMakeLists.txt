pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/no_player\\.c$")

add_executable(mobwright ${sources})
set_target_properties(mobwright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(mobwright PRIVATE mobwright_session PkgConfig::CJSON m)

if(MOBWRIGHT_PLAYER)
  target_link_libraries(mobwright PRIVATE mobwright_player)
else()
  target_sources(mobwright PRIVATE no_player.c)
endif()

add_custom_command(TARGET mobwright POST_BUILD
  COMMAND mobwright --man > ${PROJECT_BINARY_DIR}/mobwright.1
  BYPRODUCTS ${PROJECT_BINARY_DIR}/mobwright.1
  VERBATIM)
