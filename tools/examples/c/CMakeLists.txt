cmake_minimum_required(VERSION 3.21)
project(chase LANGUAGES C)

find_package(mobwright 0.2 REQUIRED)

add_executable(chase chase.c)
target_link_libraries(chase PRIVATE mobwright::mobwright)
