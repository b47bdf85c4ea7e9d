add_library(mobwright_session STATIC
  catalogue.c clock.c heap.c message.c output.c path.c recorder.c session.c stored.c)
target_include_directories(mobwright_session PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_compile_definitions(mobwright_session
  PUBLIC _GNU_SOURCE
  PRIVATE MOBWRIGHT_STOCK_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(mobwright_session PUBLIC mobwright_core)
