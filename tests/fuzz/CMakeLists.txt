# An ordinary build replays each target's corpus as a test. `run` builds them with libFuzzer.
option(MOBWRIGHT_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

foreach(subject map recording sheet snapshot)
  set(target fuzz_${subject})
  add_executable(${target} ${target}.c fuzz.c)
  target_link_libraries(${target} PRIVATE mobwright_core third_party::xxhash)
  target_compile_definitions(${target} PRIVATE SCENE_DIR="${PROJECT_SOURCE_DIR}/tests/fixtures/0.1.0")
  target_compile_definitions(${target} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_definitions(${target} PRIVATE TASK_SCENE="${CMAKE_CURRENT_SOURCE_DIR}/errands.lua")
  if(MOBWRIGHT_FUZZ)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${target} PRIVATE replay_corpus.c)
  endif()
  file(GLOB corpus CONFIGURE_DEPENDS corpus/${subject}/*)
  add_test(NAME fuzz.${subject} COMMAND ${target} ${corpus})
endforeach()
file(GLOB seeds CONFIGURE_DEPENDS corpus/snapshot/tick-* corpus/snapshot/tasks-*)
add_test(NAME fuzz.snapshot_seeds COMMAND fuzz_snapshot --whole ${seeds})

# Beside the command, where `seed` and the command's tests find it.
add_executable(record_host record_host.c)
target_link_libraries(record_host PRIVATE mobwright::static)
set_target_properties(record_host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

target_include_directories(fuzz_map PRIVATE ${PROJECT_SOURCE_DIR}/engine)
