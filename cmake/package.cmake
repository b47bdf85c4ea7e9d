# What `cmake --install` and CPack make. Nothing installed names its prefix, so the tree can move.
include(CMakePackageConfigHelpers)
include(${CMAKE_CURRENT_LIST_DIR}/ffi.cmake)

set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mobwright)
set(pkgconfig_dir ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(TARGETS mobwright)
install(TARGETS mobwright_shared mobwright_static EXPORT mobwright
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/include/ TYPE INCLUDE)
install(DIRECTORY scripts assets DESTINATION ${CMAKE_INSTALL_DATADIR}/mobwright)
install(DIRECTORY docs/ tools/examples TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES ${PROJECT_BINARY_DIR}/mobwright.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

mobwright_write_ffi(${PROJECT_BINARY_DIR}/mobwright_ffi.lua)
install(FILES ${PROJECT_BINARY_DIR}/mobwright_ffi.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/lua/5.1)

install(EXPORT mobwright NAMESPACE mobwright:: FILE mobwright-config.cmake DESTINATION ${cmake_dir})
write_basic_package_version_file(mobwright-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/mobwright-config-version.cmake DESTINATION ${cmake_dir})

foreach(folder LIBDIR INCLUDEDIR DATADIR)
  file(RELATIVE_PATH relative_${folder}
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_${folder}})
endforeach()
list(JOIN MOBWRIGHT_LINK_FLAGS " " private_libraries)
configure_file(${CMAKE_CURRENT_LIST_DIR}/mobwright.pc.in mobwright.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mobwright.pc DESTINATION ${pkgconfig_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Mobwright contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "Runs mobs whose behaviour is written in Lua: in a window, headless, or in your own game.
This package holds the command, the C libraries and headers, and the stock scripts.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Only the static library needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcjson-dev, libexpat1-dev, libzstd-dev, zlib1g-dev")
include(CPack)
