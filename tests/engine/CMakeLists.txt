# One program. Each test_SUBJECT.c in it is the Check suite SUBJECT, and the test engine.SUBJECT.
file(GLOB subjects CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)

add_executable(test_engine fixture.c history_fixture.c runner.c ${subjects})
target_link_libraries(test_engine PRIVATE mobwright::static mobwright_scratch m)
target_compile_definitions(test_engine PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(test_engine PRIVATE ${PROJECT_SOURCE_DIR}/engine)

foreach(file ${subjects})
  string(REGEX REPLACE "^test_(.*)\\.c$" "\\1" subject ${file})
  add_test(NAME engine.${subject} COMMAND test_engine ${subject})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/*.[ch])
add_test(NAME engine.members COMMAND lua5.4 ${CMAKE_CURRENT_SOURCE_DIR}/members.lua ${sources})
add_test(NAME engine.journalled
  COMMAND lua5.4 ${CMAKE_CURRENT_SOURCE_DIR}/journalled.lua
          ${CMAKE_CURRENT_SOURCE_DIR}/test_random_host.c ${sources})

# Measurements for docs/time-travel.md, and no tests.
foreach(target time_history time_seeks)
  add_executable(${target} EXCLUDE_FROM_ALL ${target}.c)
  target_link_libraries(${target} PRIVATE mobwright_core)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endforeach()
