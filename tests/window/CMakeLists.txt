pkg_check_modules(SDL_CORE REQUIRED IMPORTED_TARGET sdl2)

add_executable(test_window
  suite.c test_camera.c test_controls.c test_pacer.c test_pick.c test_projection.c)
target_link_libraries(test_window PRIVATE mobwright_player PkgConfig::CHECK PkgConfig::SDL_CORE m)
target_compile_definitions(test_window PRIVATE STOCK_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME window.units COMMAND test_window)

# Each function named test_* in these files is one test.
foreach(subject drawing inspect maps play rewind)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/${subject}.sh)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(STRINGS ${script} names REGEX "^test_")
  list(TRANSFORM names REPLACE "^test_([a-z0-9_]+).*" "\\1")
  foreach(name ${names})
    add_test(NAME window.${subject}.${name}
      COMMAND bash ${PROJECT_SOURCE_DIR}/tests/cli/harness.sh $<TARGET_FILE:mobwright> ${script} ${name})
    set_tests_properties(window.${subject}.${name} PROPERTIES TIMEOUT 180)
  endforeach()
endforeach()
