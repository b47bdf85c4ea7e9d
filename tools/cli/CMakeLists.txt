add_executable(mobwright
  command_bench.c command_play.c command_run.c command_test.c
  chart.c headless.c interrupt.c main.c options.c scene_choice.c series.c trace.c
  junit.c spec_files.c test_report.c test_run.c xml.c)
set_target_properties(mobwright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(mobwright PRIVATE mobwright_session m)

if(MOBWRIGHT_PLAYER)
  target_link_libraries(mobwright PRIVATE mobwright_player)
else()
  target_sources(mobwright PRIVATE no_player.c)
endif()
