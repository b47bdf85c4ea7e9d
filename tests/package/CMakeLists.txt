# A game's build, for tests/package/run. It fetches Mobwright from URL if that is set.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

if(URL)
  include(FetchContent)
  FetchContent_Declare(mobwright GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(mobwright)
else()
  find_package(mobwright 0.1 REQUIRED)
endif()

foreach(library mobwright static)
  add_executable(arena_${library} arena.cpp)
  target_compile_options(arena_${library} PRIVATE -Wall -Wextra -Wpedantic -Werror)
  target_link_libraries(arena_${library} PRIVATE mobwright::${library})
endforeach()
