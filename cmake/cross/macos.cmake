# macOS on Apple's processors, by Zig, which has the system's C headers but not its frameworks.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
find_program(ZIG zig REQUIRED)
set(CMAKE_C_COMPILER ${ZIG} cc -target aarch64-macos.11.0)
set(CMAKE_AR ${ZIG} CACHE FILEPATH "")
set(CMAKE_C_ARCHIVE_CREATE "<CMAKE_AR> ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")

# Nothing has its paths changed as it is installed, so Apple's tool for that is not needed.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_NAME_TOOL true CACHE FILEPATH "")
include(${CMAKE_CURRENT_LIST_DIR}/target_only.cmake)
