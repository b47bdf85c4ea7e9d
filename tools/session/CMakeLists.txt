file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(mobwright_session STATIC ${sources})
target_link_libraries(mobwright_session PUBLIC mobwright_core mobwright_os)

# The command finds the stock scripts from its own path: by this note where it was built, so that
# the checkout's reload on save, and by the relative path once it is installed.
set(note checkout.txt)
file(WRITE ${PROJECT_BINARY_DIR}/${note} ${PROJECT_SOURCE_DIR})
file(RELATIVE_PATH installed_stock
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/mobwright)
target_compile_definitions(mobwright_session
  PRIVATE CHECKOUT_NOTE="${note}" INSTALLED_STOCK="${installed_stock}")
