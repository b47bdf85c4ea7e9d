add_executable(check_random check.c)
target_link_libraries(check_random PRIVATE mobwright::static)
target_compile_definitions(check_random PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A quick share of the seeds. docs/architecture.md says how to try many.
add_test(NAME random.scenes COMMAND check_random ${CMAKE_CURRENT_SOURCE_DIR} scene 1 12 150)
add_test(NAME random.swarm COMMAND check_random ${CMAKE_CURRENT_SOURCE_DIR} swarm 1 6 70)
add_test(NAME random.monkey COMMAND check_random ${CMAKE_CURRENT_SOURCE_DIR} monkey 1 4 100)
add_test(NAME random.fresh_lua_states
  COMMAND mobwright test --restore ${CMAKE_CURRENT_SOURCE_DIR}/scene.lua --seed 13 --ticks 60)
