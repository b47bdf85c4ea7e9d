# Each function named test_* in these files is one test. See harness.sh.
foreach(subject bench calls explain maps plot restore run saves shards starting sweep test trace watch)
  set(file ${CMAKE_CURRENT_SOURCE_DIR}/${subject}.sh)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(STRINGS ${file} definitions REGEX "^test_")
  foreach(definition ${definitions})
    string(REGEX REPLACE "^test_([a-z0-9_]+).*" "\\1" name ${definition})
    if(MOBWRIGHT_PLAYER OR NOT name MATCHES "screenshot")
      add_test(NAME cli.${subject}.${name}
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/harness.sh $<TARGET_FILE:mobwright> ${file} ${name})
      set_tests_properties(cli.${subject}.${name} PROPERTIES TIMEOUT 120)
    endif()
  endforeach()
endforeach()

add_executable(test_session test_session.c)
target_link_libraries(test_session PRIVATE mobwright_session PkgConfig::CHECK)
# Beside the command, so that it finds the stock scripts in the same way.
set_target_properties(test_session PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME cli.session COMMAND test_session)
