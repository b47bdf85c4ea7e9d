# The libraries that hosts link: mobwright::mobwright is shared, and mobwright::static is not.
#
# Both are made from one object that holds the engine, Lua and the stock library, and in which every
# symbol but the public API is local. So a host's own Lua or LuaJIT never meets ours.

file(GLOB_RECURSE stock CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/scripts/*.lua ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER stock EXCLUDE REGEX "^scripts/types/|\\.(png|wav|md)$|/\\.|~$")
mobwright_embed(mw_stock_files ${PROJECT_SOURCE_DIR} ${stock})

# See engine/script/vm/streams.c.
set(private_lua ${CMAKE_CURRENT_BINARY_DIR}/private_lua.a)
add_custom_command(
  OUTPUT ${private_lua}
  COMMAND ${CMAKE_OBJCOPY} --redefine-sym stdin=mw_lua_stdin --redefine-sym stdout=mw_lua_stdout
          --redefine-sym stderr=mw_lua_stderr ${MOBWRIGHT_LUA_ARCHIVE} ${private_lua}
  DEPENDS ${MOBWRIGHT_LUA_ARCHIVE}
  VERBATIM)

# Not a program, but a partial link. As a target it gets the flags for link-time optimization.
add_executable(mobwright_joined $<TARGET_OBJECTS:mobwright_core> mw_stock_files.c ${private_lua})
add_dependencies(mobwright_joined mobwright_core)
set_target_properties(mobwright_joined PROPERTIES
  SUFFIX .o RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(mobwright_joined PRIVATE .)
target_compile_options(mobwright_joined PRIVATE -fPIC)
target_link_options(mobwright_joined
  PRIVATE -r -nostdlib -no-pie -fPIC $<$<C_COMPILER_ID:GNU>:-flinker-output=nolto-rel>)
target_link_libraries(mobwright_joined PRIVATE ${private_lua})

set(sealed ${CMAKE_CURRENT_BINARY_DIR}/mobwright.o)
add_custom_command(
  OUTPUT ${sealed}
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden --wildcard --keep-global-symbol=mw_*
          $<TARGET_FILE:mobwright_joined> ${sealed}
  DEPENDS mobwright_joined
  VERBATIM)
add_custom_target(mobwright_sealed DEPENDS ${sealed})

function(mobwright_library target type name)
  add_library(${target} ${type} ${sealed})
  add_library(mobwright::${name} ALIAS ${target})
  add_dependencies(${target} mobwright_sealed)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME mobwright EXPORT_NAME ${name} LINKER_LANGUAGE C)
  target_include_directories(${target}
    INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE ${MOBWRIGHT_LINK_FLAGS})
endfunction()

mobwright_library(mobwright_static STATIC static)
mobwright_library(mobwright_shared SHARED mobwright)

# Until 1.0, a minor release may change the binary interface.
set_target_properties(mobwright_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
