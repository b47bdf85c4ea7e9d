find_program(LUA_PROGRAM lua5.4 REQUIRED)

add_test(NAME docs.reference COMMAND ${PROJECT_SOURCE_DIR}/tools/reference/build --check)
add_test(NAME docs.annotations
  COMMAND ${LUA_PROGRAM} tests/docs/annotations.lua $<TARGET_FILE:mobwright>
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_test(NAME docs.lengths COMMAND ${LUA_PROGRAM} tests/docs/lengths.lua
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page ${pages})
  cmake_path(GET page STEM name)
  add_test(NAME docs.examples.${name}
    COMMAND ${LUA_PROGRAM} tests/docs/examples.lua $<TARGET_FILE:mobwright> ${page}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
