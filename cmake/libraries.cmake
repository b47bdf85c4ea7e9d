# The libraries that hosts link: mobwright::mobwright is shared, and mobwright::static is not.
#
# Both hold the engine, Lua and the stock library. Every external name of those begins with mw_, Lua's
# too, and the shared library exports only the public API.

file(GLOB_RECURSE stock CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/scripts/*.lua ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER stock EXCLUDE REGEX "^scripts/types/|\\.(png|wav|md)$|/\\.|~$")
mobwright_embed(stock_files mw_stock_files ${PROJECT_SOURCE_DIR} ${stock})

function(mobwright_library target type name objects)
  add_library(${target} ${type} ${objects} ${MOBWRIGHT_HELD_OBJECTS} stock_files.c)
  add_library(mobwright::${name} ALIAS ${target})
  add_dependencies(${target} mobwright_stock_files)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME mobwright EXPORT_NAME ${name} C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target}
    PRIVATE . INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE ${MOBWRIGHT_LINK_FLAGS})
endfunction()

# Objects made for link-time optimization suit only the compiler that made them, and the static
# library must suit any. GCC can finish the optimization in a partial link; others go without it.
set(objects $<TARGET_OBJECTS:mobwright_objects>)
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
if(NOT (CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_INTERPROCEDURAL_OPTIMIZATION_${type}))
  mobwright_library(mobwright_static STATIC static ${objects})
elseif(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(mobwright_joined ${objects})
  set_target_properties(mobwright_joined PROPERTIES
    SUFFIX .o LINKER_LANGUAGE C RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  # Partitions would make static names external, and those could clash with a host's.
  target_link_options(mobwright_joined PRIVATE
    -r -nostdlib -no-pie -fPIC -flinker-output=nolto-rel -flto-partition=one)
  set(joined ${CMAKE_CURRENT_BINARY_DIR}/mobwright.o)
  add_custom_command(OUTPUT ${joined} DEPENDS mobwright_joined VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:mobwright_joined> ${joined})
  mobwright_library(mobwright_static STATIC static ${joined})
else()
  mobwright_compile(mobwright_plain_objects)
  set_target_properties(mobwright_plain_objects PROPERTIES
    INTERPROCEDURAL_OPTIMIZATION OFF INTERPROCEDURAL_OPTIMIZATION_${type} OFF)
  mobwright_library(mobwright_static STATIC static $<TARGET_OBJECTS:mobwright_plain_objects>)
endif()
set_target_properties(mobwright_static PROPERTIES
  INTERPROCEDURAL_OPTIMIZATION OFF INTERPROCEDURAL_OPTIMIZATION_${type} OFF)

if(EMSCRIPTEN)
  return()
endif()
mobwright_library(mobwright_shared SHARED mobwright ${objects})

# Until 1.0, a minor release may change the binary interface.
set_target_properties(mobwright_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# The DLL's exports are listed in a file. Were they marked in the objects, every program that linked
# the static library would export them too.
if(WIN32)
  include(${PROJECT_SOURCE_DIR}/cmake/api.cmake)
  mobwright_list_functions(functions)
  list(JOIN functions "\n  " exports)
  file(CONFIGURE OUTPUT mobwright.def CONTENT "LIBRARY mobwright.dll\nEXPORTS\n  ${exports}\n")
  target_sources(mobwright_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mobwright.def)
  # Link-time optimization does not read that file, and would drop them all as unused.
  list(TRANSFORM functions PREPEND LINKER:--require-defined=)
  target_link_options(mobwright_shared PRIVATE ${functions})
  set_target_properties(mobwright_shared PROPERTIES
    PREFIX "" RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
