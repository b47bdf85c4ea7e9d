cmake_minimum_required(VERSION 3.21)
project(mobwright
  VERSION 0.2.0
  DESCRIPTION "A Lua-scriptable entity AI engine"
  LANGUAGES C)

include(CMakeDependentOption)
string(COMPARE NOTEQUAL ${CMAKE_SYSTEM_NAME} Linux has_no_packages)
option(MOBWRIGHT_FETCH_LIBRARIES "Build the libraries used, in place of the system's" ${has_no_packages})
option(MOBWRIGHT_FORMATS "Read maps and sprite sheets (needs cJSON, Expat, zlib and Zstandard)" ON)
option(MOBWRIGHT_COMMAND "Build the command, and not just the libraries" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(MOBWRIGHT_PLAYER "Build the window (needs SDL2 and SDL2_image)"
  ${PROJECT_IS_TOP_LEVEL} "MOBWRIGHT_COMMAND;MOBWRIGHT_FORMATS" OFF)
cmake_dependent_option(MOBWRIGHT_TESTS "Build the tests (needs Check)"
  ${PROJECT_IS_TOP_LEVEL} "MOBWRIGHT_COMMAND;MOBWRIGHT_FORMATS" OFF)
option(MOBWRIGHT_WERROR "Treat warnings as errors" OFF)
option(MOBWRIGHT_CHECKS "Turn on asserts, and validate the world after each tick" OFF)
option(MOBWRIGHT_PLAIN_C "Use no compiler extension, as with a compiler that has none" OFF)
set(MOBWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

# Before the settings below, which are for our own code.
include(cmake/dependencies.cmake)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, so it would make results depend on the processor.
# Without errno, sqrt is one instruction. Without traps, a choice between numbers need not branch.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
add_compile_options(-fsigned-char) # As on every platform but Linux on ARM.
if(EMSCRIPTEN)
  add_compile_options(-sSUPPORT_LONGJMP=wasm)
elseif(WIN32)
  add_link_options(-static) # So that nothing needs one of the compiler's DLLs.
endif()

add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wformat=2 -Wundef -Wvla
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  # Enums name numbers here, and some tables are only for tests to read.
  add_compile_options(-Wno-unknown-warning-option -Wno-enum-float-conversion
    -Wno-unneeded-internal-declaration)
endif()
if(EMSCRIPTEN)
  add_compile_options(-Wno-shorten-64-to-32) # Lua gives each length in 64 bits.
elseif(MINGW)
  add_compile_options(-Wno-float-conversion) # Its own isnan and isfinite would warn.
endif()
if(MOBWRIGHT_WERROR)
  add_compile_options(-Werror)
endif()

if(MOBWRIGHT_SANITIZE)
  add_compile_options(
    -fsanitize=${MOBWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MOBWRIGHT_SANITIZE})
elseif(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN
       AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

if(MOBWRIGHT_CHECKS)
  add_compile_definitions(MW_CHECKS)
endif()

if(MOBWRIGHT_PLAIN_C)
  add_compile_definitions(MW_PLAIN_C)
  add_compile_options(-fno-strict-aliasing -Wno-format-nonliteral)
endif()

# The source files to leave out: those in os/ that are for another platform.
if(WIN32)
  set(MOBWRIGHT_OTHER_PLATFORMS "/os/posix(/[a-z_]+)?\\.c$")
else()
  set(MOBWRIGHT_OTHER_PLATFORMS "/os/windows(/[a-z_]+)?\\.c$")
endif()

add_subdirectory(engine)
if(NOT MOBWRIGHT_COMMAND)
  return()
endif()

include(GNUInstallDirs)
add_subdirectory(tools/os)
add_subdirectory(tools/session)
if(MOBWRIGHT_PLAYER)
  add_subdirectory(tools/player)
endif()
add_subdirectory(tools/cli)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
endif()

if(MOBWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
