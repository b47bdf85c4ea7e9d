add_library(mobwright_session STATIC
  catalogue.c clock.c heap.c message.c output.c path.c recorder.c session.c stored.c)
target_include_directories(mobwright_session PUBLIC ${PROJECT_SOURCE_DIR}/tools)

# The command finds the stock scripts from its own path: by this link where it was built, so that
# the checkout's reload on save, and by the relative path once it is installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scripts ${PROJECT_BINARY_DIR}/stock-scripts SYMBOLIC)
file(RELATIVE_PATH installed_scripts
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/mobwright/scripts)
target_compile_definitions(mobwright_session
  PUBLIC _GNU_SOURCE
  PRIVATE INSTALLED_SCRIPTS="${installed_scripts}")
target_link_libraries(mobwright_session PUBLIC mobwright_core)
