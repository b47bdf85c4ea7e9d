# The libraries as a host meets them. tests/package has what needs them installed.
find_package(Threads REQUIRED)

add_executable(test_threads test_threads.c)
target_link_libraries(test_threads PRIVATE mobwright::static third_party::check Threads::Threads)
add_test(NAME embedding.threads COMMAND test_threads)

if(WIN32)
  return() # tests/cross/run has the DLL's tests.
endif()

foreach(library mobwright static)
  add_library(plugin_${library} MODULE plugin.c)
  target_link_libraries(plugin_${library} PRIVATE mobwright::${library})
endforeach()

add_executable(test_manners test_manners.c)
target_include_directories(test_manners PRIVATE ${PROJECT_SOURCE_DIR}/engine/include)
target_link_libraries(test_manners PRIVATE third_party::check Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(test_manners PRIVATE _GNU_SOURCE
  SHARED_PLUGIN="$<TARGET_FILE:plugin_mobwright>" STATIC_PLUGIN="$<TARGET_FILE:plugin_static>")
add_dependencies(test_manners plugin_mobwright plugin_static)
add_test(NAME embedding.manners COMMAND test_manners)

# tests/package tries this with both libraries, and with LuaJIT too.
find_package(PkgConfig REQUIRED)
pkg_search_module(HOSTS_LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 "lua>=5.4")
add_executable(beside_lua beside_lua.c)
target_link_libraries(beside_lua PRIVATE mobwright::static PkgConfig::HOSTS_LUA)
add_test(NAME embedding.beside_lua COMMAND beside_lua)

add_test(NAME embedding.symbols
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh ${PROJECT_SOURCE_DIR}/engine/include
          $<TARGET_FILE:mobwright::mobwright> $<TARGET_FILE:mobwright::static>)

# A failed assert prints and aborts, which the libraries otherwise never do.
set_tests_properties(embedding.symbols PROPERTIES DISABLED ${MOBWRIGHT_CHECKS})
