add_executable(test_window
  suite.c test_camera.c test_controls.c test_pacer.c test_pick.c test_projection.c)
target_link_libraries(test_window PRIVATE mobwright_player third_party::check third_party::sdl m)
target_compile_definitions(test_window PRIVATE STOCK_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME window.units COMMAND test_window)

add_shell_tests(window TIMEOUT 180 SUBJECTS drawing inspect maps play rewind)
