include(${PROJECT_SOURCE_DIR}/cmake/lua.cmake)
mobwright_make_lua(lua_sources ${CMAKE_CURRENT_BINARY_DIR}/lua)
set_source_files_properties(${lua_sources} PROPERTIES COMPILE_OPTIONS -w)

# mobwright_embed(NAME TABLE ROOT FILE...) makes NAME.c, whose TABLE holds those files under ROOT.
function(mobwright_embed name table root)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  list(JOIN ARGN "|" files)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DTABLE=${table} -DROOT=${root} -DFILES=${files}
            -P ${script}
    DEPENDS ${paths} ${script}
    VERBATIM)
  # Two targets that shared the command could run it at once, so they wait for this one.
  add_custom_target(mobwright_${name} DEPENDS ${name}.c)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "${MOBWRIGHT_OTHER_PLATFORMS}")
# Only this file sees more of the C library than C11 has.
set_source_files_properties(os/posix.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
if(MOBWRIGHT_FORMATS)
  list(FILTER sources EXCLUDE REGEX "/formats/absent\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "/formats/[^/]+$")
  list(APPEND sources formats/absent.c formats/sheet_lookup.c)
endif()
file(GLOB_RECURSE prelude CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/script
  script/prelude/*.lua)
list(FILTER prelude EXCLUDE REGEX "/native\\.lua$") # Types only: C provides those.
mobwright_embed(prelude_files mw_prelude_files ${CMAKE_CURRENT_SOURCE_DIR}/script ${prelude})

# mobwright_compile(TARGET) compiles the engine and Lua, as an object library.
function(mobwright_compile target)
  add_library(${target} OBJECT ${sources} ${lua_sources} prelude_files.c)
  add_dependencies(${target} mobwright_prelude_files)
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_compile_definitions(${target} PRIVATE MW_VERSION="${PROJECT_VERSION}")
  target_include_directories(${target} PRIVATE include .)
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lua)
  target_link_libraries(${target} PRIVATE ${MOBWRIGHT_ENGINE_USES})
endfunction()
mobwright_compile(mobwright_objects)

# The engine as this project's own tools link it. They read the stock files from disk, and so need
# not be linked again whenever one is edited.
mobwright_embed(no_stock_files mw_stock_files ${PROJECT_SOURCE_DIR})
add_library(mobwright_core STATIC
  $<TARGET_OBJECTS:mobwright_objects> ${MOBWRIGHT_HELD_OBJECTS} no_stock_files.c)
target_include_directories(mobwright_core PUBLIC include PRIVATE .)
target_link_libraries(mobwright_core PRIVATE ${MOBWRIGHT_LINK_FLAGS})

include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)
