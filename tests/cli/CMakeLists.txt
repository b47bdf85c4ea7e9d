add_shell_tests(cli TIMEOUT 600
  SUBJECTS bench calls explain maps plot restore run saves shards signals starting sweep test trace
           watch)

add_executable(test_session test_session.c)
target_link_libraries(test_session PRIVATE mobwright_session mobwright_scratch)
# Beside the command, so that it finds the stock scripts in the same way.
set_target_properties(test_session PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME cli.session COMMAND test_session)
