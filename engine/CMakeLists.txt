pkg_search_module(LUA REQUIRED lua5.4 lua-5.4 lua54 "lua>=5.4")
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(XXHASH REQUIRED libxxhash)
find_package(Threads REQUIRED)

# Every callback crosses into Lua several times, and a static Lua makes those calls direct.
list(GET LUA_LIBRARIES 0 lua_name)
find_library(LUA_LIBRARY NAMES lib${lua_name}.a ${lua_name} HINTS ${LUA_LIBRARY_DIRS} REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.c)
file(GLOB_RECURSE prelude CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/script
  script/prelude/*.lua)
list(FILTER prelude EXCLUDE REGEX "/native\\.lua$") # Types only: C provides those.

list(JOIN prelude "|" prelude_argument)
list(TRANSFORM prelude PREPEND script/)
add_custom_command(
  OUTPUT prelude_files.c
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=prelude_files.c -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/script
          -DFILES=${prelude_argument} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${prelude} embed.cmake
  VERBATIM)

add_library(mobwright_core STATIC ${sources} prelude_files.c)
add_library(mobwright::mobwright ALIAS mobwright_core)
set_target_properties(mobwright_core PROPERTIES OUTPUT_NAME mobwright C_VISIBILITY_PRESET hidden)
target_compile_definitions(mobwright_core PRIVATE _GNU_SOURCE MW_VERSION="${PROJECT_VERSION}")
target_include_directories(mobwright_core PUBLIC include PRIVATE .)
target_include_directories(mobwright_core SYSTEM PRIVATE ${LUA_INCLUDE_DIRS} ${XXHASH_INCLUDE_DIRS})
target_link_libraries(mobwright_core
  PRIVATE ${LUA_LIBRARY} PkgConfig::CJSON Threads::Threads ${CMAKE_DL_LIBS} rt m)
