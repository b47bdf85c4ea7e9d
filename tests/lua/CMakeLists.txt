find_program(LUA_PROGRAM lua5.4 REQUIRED)

add_test(NAME lua.library COMMAND ${LUA_PROGRAM} tests/lua/compare.lua $<TARGET_FILE:mobwright>
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
