# Adds a test GROUP.SUBJECT.NAME for each function test_NAME in the current folder's SUBJECT.sh.
# See cli/harness.sh.
function(add_shell_tests group)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" TIMEOUT SUBJECTS)
  if(CMAKE_HOST_WIN32)
    return()
  endif()
  foreach(subject ${arg_SUBJECTS})
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/${subject}.sh)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
    file(STRINGS ${script} names REGEX "^test_")
    list(TRANSFORM names REPLACE "^test_([a-z0-9_]+).*" "\\1")
    if(NOT MOBWRIGHT_PLAYER)
      list(FILTER names EXCLUDE REGEX screenshot)
    endif()
    foreach(name ${names})
      add_test(NAME ${group}.${subject}.${name}
        COMMAND bash ${PROJECT_SOURCE_DIR}/tests/cli/harness.sh $<TARGET_FILE:mobwright>
                ${script} ${name})
      set_tests_properties(${group}.${subject}.${name} PROPERTIES
        TIMEOUT ${arg_TIMEOUT} SKIP_RETURN_CODE 77)
    endforeach()
  endforeach()
endfunction()

if(MINGW)
  add_compile_options(-w) # Check declares its functions wrongly there.
endif()

add_library(mobwright_scratch STATIC scratch.c)
target_link_libraries(mobwright_scratch PUBLIC third_party::check PRIVATE mobwright_os)

add_subdirectory(engine)
add_subdirectory(formats)
add_subdirectory(embedding)
add_subdirectory(cli)
if(MOBWRIGHT_PLAYER)
  add_subdirectory(window)
endif()
add_subdirectory(scripts)
add_subdirectory(random)
if(NOT WIN32)
  add_subdirectory(docs)
  add_subdirectory(lua)
  add_subdirectory(fuzz)
endif()
