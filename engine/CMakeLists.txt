pkg_search_module(LUA REQUIRED lua5.4 lua-5.4 lua54 "lua>=5.4")
pkg_check_modules(XXHASH REQUIRED libxxhash)
# What the engine links dynamically. The libraries and their package files follow this list.
pkg_check_modules(MOBWRIGHT_USES REQUIRED expat libcjson libzstd zlib)
set(MOBWRIGHT_LINK_FLAGS ${MOBWRIGHT_USES_LDFLAGS} -pthread -ldl -lrt -lm)
set(MOBWRIGHT_LINK_FLAGS ${MOBWRIGHT_LINK_FLAGS} PARENT_SCOPE)

# Every callback crosses into Lua several times, and a static Lua makes those calls direct.
list(GET LUA_LIBRARIES 0 lua_name)
find_library(MOBWRIGHT_LUA_ARCHIVE NAMES lib${lua_name}.a HINTS ${LUA_LIBRARY_DIRS} REQUIRED)

# mobwright_embed(TABLE ROOT FILE...) makes TABLE.c, which holds those files under ROOT.
function(mobwright_embed table root)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  list(JOIN ARGN "|" files)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${table}.c
    COMMAND ${CMAKE_COMMAND} -DTABLE=${table} -DROOT=${root} -DFILES=${files} -P ${script}
    DEPENDS ${paths} ${script}
    VERBATIM)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "${MOBWRIGHT_OTHER_PLATFORMS}")
file(GLOB_RECURSE prelude CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/script
  script/prelude/*.lua)
list(FILTER prelude EXCLUDE REGEX "/native\\.lua$") # Types only: C provides those.
mobwright_embed(mw_prelude_files ${CMAKE_CURRENT_SOURCE_DIR}/script ${prelude})

# The engine as this project's own tools link it. Hosts get the libraries that are made from it.
add_library(mobwright_core STATIC ${sources} mw_prelude_files.c)
set_target_properties(mobwright_core PROPERTIES
  C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_compile_options(mobwright_core PRIVATE -fno-semantic-interposition)
target_compile_definitions(mobwright_core PRIVATE _GNU_SOURCE MW_VERSION="${PROJECT_VERSION}")
target_include_directories(mobwright_core PUBLIC include PRIVATE .)
target_include_directories(mobwright_core SYSTEM
  PRIVATE ${LUA_INCLUDE_DIRS} ${XXHASH_INCLUDE_DIRS} ${MOBWRIGHT_USES_INCLUDE_DIRS})
target_link_libraries(mobwright_core PRIVATE ${MOBWRIGHT_LUA_ARCHIVE} ${MOBWRIGHT_LINK_FLAGS})

include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)
