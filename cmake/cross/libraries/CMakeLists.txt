# The libraries that Mobwright uses, built for another platform from their sources, each of which is
# a folder in SOURCES. tools/cross fetches those, builds this, and installs its part "used".
cmake_minimum_required(VERSION 3.21)
project(libraries LANGUAGES C)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW) # These two let the settings here reach the libraries' builds.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
add_custom_target(used)

# use(TARGET HEADER_FOLDER HEADER...)
function(use target folder)
  add_dependencies(used ${target})
  install(TARGETS ${target} COMPONENT used)
  install(FILES ${ARGN} DESTINATION include/${folder} COMPONENT used)
endfunction()

install(FILES ${SOURCES}/xxhash/xxhash.h DESTINATION include COMPONENT used)

# With locales, cJSON reads a decimal point even in a host that has chosen a comma.
add_library(cjson STATIC ${SOURCES}/cjson/cJSON.c)
target_compile_definitions(cjson PRIVATE ENABLE_LOCALES CJSON_HIDE_SYMBOLS)
use(cjson cjson ${SOURCES}/cjson/cJSON.h)

# Maps are only read, so of these two the halves that compress are left out.
set(zlib adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM zlib PREPEND ${SOURCES}/zlib/)
add_library(z STATIC ${zlib})
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)
use(z "" ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h)

file(GLOB zstd ${SOURCES}/libzstd/lib/common/*.c ${SOURCES}/libzstd/lib/decompress/*.c)
add_library(zstd STATIC ${zstd})
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTDLIB_VISIBLE= ZSTDERRORLIB_VISIBLE=)
use(zstd "" ${SOURCES}/libzstd/lib/zstd.h ${SOURCES}/libzstd/lib/zstd_errors.h)

foreach(part SHARED_LIBS BUILD_TOOLS BUILD_EXAMPLES BUILD_TESTS BUILD_DOCS BUILD_PKGCONFIG)
  set(EXPAT_${part} OFF)
endforeach()
add_subdirectory(${SOURCES}/expat/expat expat EXCLUDE_FROM_ALL)
use(expat "" ${SOURCES}/expat/expat/lib/expat.h ${SOURCES}/expat/expat/lib/expat_external.h)

if(NOT WIN32)
  return()
endif()

# Only Windows has the window and the tests in C.
set(BUILD_TESTING OFF)
add_subdirectory(${SOURCES}/check check EXCLUDE_FROM_ALL)
use(check "" ${PROJECT_BINARY_DIR}/check/src/check.h ${PROJECT_BINARY_DIR}/check/check_stdint.h)

set(SDL_SHARED ON)
set(SDL_STATIC OFF)
set(SDL_TEST OFF)
add_subdirectory(${SOURCES}/libsdl2 sdl EXCLUDE_FROM_ALL)
file(GLOB headers ${SOURCES}/libsdl2/include/*.h)
use(SDL2 SDL2 ${headers})

foreach(part AVIF TIF WEBP SAMPLES INSTALL)
  set(SDL2IMAGE_${part} OFF)
endforeach()
add_subdirectory(${SOURCES}/libsdl2-image sdl_image EXCLUDE_FROM_ALL)
use(SDL2_image SDL2 ${SOURCES}/libsdl2-image/include/SDL_image.h)
