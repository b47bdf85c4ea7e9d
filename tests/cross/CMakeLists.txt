# A game's build, for tests/cross/run: the example in C, with each library that is installed.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(mobwright 0.2 REQUIRED)

foreach(library mobwright static)
  if(TARGET mobwright::${library})
    add_executable(chase_${library} ../../tools/examples/c/chase.c)
    target_link_libraries(chase_${library} PRIVATE mobwright::${library})
  endif()
endforeach()
