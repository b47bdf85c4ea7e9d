# The libraries that Mobwright uses, as the targets third_party::NAME: the system's, or else our own
# builds of them. It also sets what comes with the engine wherever that goes:
#
#   MOBWRIGHT_ENGINE_USES    the targets that it is compiled with
#   MOBWRIGHT_HELD_OBJECTS   the objects that its libraries hold beside its own
#   MOBWRIGHT_LINK_FLAGS     what they link, and what a host links after the static one

# mobwright_find(NAME PKG_CONFIG_MODULE...)
function(mobwright_find name)
  string(TOUPPER ${name} prefix)
  pkg_check_modules(${prefix} REQUIRED IMPORTED_TARGET ${ARGN})
  add_library(third_party::${name} ALIAS PkgConfig::${prefix})
endfunction()

if(MOBWRIGHT_FETCH_LIBRARIES)
  add_subdirectory(cmake/third_party EXCLUDE_FROM_ALL)
else()
  find_package(PkgConfig REQUIRED)
  mobwright_find(xxhash libxxhash)
  if(MOBWRIGHT_FORMATS OR MOBWRIGHT_COMMAND)
    mobwright_find(cjson libcjson)
  endif()
  if(MOBWRIGHT_FORMATS)
    mobwright_find(expat expat)
    mobwright_find(zlib zlib)
    mobwright_find(zstd libzstd)
  endif()
  if(MOBWRIGHT_PLAYER)
    mobwright_find(sdl sdl2>=2.0.18 SDL2_image)
  endif()
  if(MOBWRIGHT_TESTS)
    mobwright_find(check check)
  endif()
endif()

set(MOBWRIGHT_ENGINE_USES third_party::xxhash) # Only its header.
set(MOBWRIGHT_HELD_OBJECTS "")
set(MOBWRIGHT_LINK_FLAGS "")
if(MOBWRIGHT_FORMATS)
  foreach(name cjson expat zlib zstd)
    list(APPEND MOBWRIGHT_ENGINE_USES third_party::${name})
    if(MOBWRIGHT_FETCH_LIBRARIES)
      list(APPEND MOBWRIGHT_HELD_OBJECTS $<TARGET_OBJECTS:mobwright_${name}>)
    else()
      string(TOUPPER ${name} prefix)
      list(APPEND MOBWRIGHT_LINK_FLAGS ${${prefix}_LDFLAGS})
    endif()
  endforeach()
endif()

if(EMSCRIPTEN)
  # The default stack, of 64 KB, is too small for the calls that a script may nest.
  list(APPEND MOBWRIGHT_LINK_FLAGS -sSUPPORT_LONGJMP=wasm -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
elseif(NOT WIN32)
  list(APPEND MOBWRIGHT_LINK_FLAGS -lm)
endif()
