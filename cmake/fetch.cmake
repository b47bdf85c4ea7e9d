# Third-party sources, pinned by hash. They are never committed.
include_guard()

if(DEFINED ENV{MOBWRIGHT_DOWNLOADS})
  file(TO_CMAKE_PATH "$ENV{MOBWRIGHT_DOWNLOADS}" downloads)
elseif(PROJECT_IS_TOP_LEVEL)
  set(downloads ${PROJECT_SOURCE_DIR}/.cache/downloads)
else()
  set(downloads ${PROJECT_BINARY_DIR}/downloads)
endif()
set(MOBWRIGHT_DOWNLOADS ${downloads} CACHE PATH "Where source archives are looked for, and kept")

# Sets `result` to the file in a folder that has one of the hashes that follow, or to nothing.
function(mobwright_find_by_hash result folder)
  set(${result} "" PARENT_SCOPE)
  file(GLOB files LIST_DIRECTORIES false "${folder}/*")
  foreach(file IN LISTS files)
    file(SHA256 "${file}" hash)
    if(hash IN_LIST ARGN)
      set(${result} "${file}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Downloads a source package's archives into a folder, from the Debian mirror that this machine uses,
# if it has one. The package lists are private, so this needs no root and changes no setting.
function(mobwright_download_with_apt folder package suite)
  find_program(MOBWRIGHT_APT_GET apt-get NO_CMAKE_FIND_ROOT_PATH)
  mark_as_advanced(MOBWRIGHT_APT_GET)
  if(NOT MOBWRIGHT_APT_GET)
    return()
  endif()
  execute_process(COMMAND ${MOBWRIGHT_APT_GET} indextargets --no-release-info --format "$(REPO_URI)"
    OUTPUT_VARIABLE mirrors ERROR_QUIET)
  if(NOT mirrors MATCHES "([^\n]*/debian(/|\\.list))\n")
    return()
  endif()
  file(WRITE "${folder}/apt/parts/debian.sources"
    "Types: deb-src\nURIs: ${CMAKE_MATCH_1}\nSuites: ${suite}\nComponents: main\n"
    "Signed-By: /usr/share/keyrings/debian-archive-keyring.gpg\n")
  file(MAKE_DIRECTORY "${folder}/apt/lists/partial")
  set(apt ${MOBWRIGHT_APT_GET} -qq -o Dir::Etc::SourceList=/dev/null
    -o "Dir::Etc::SourceParts=${folder}/apt/parts" -o "Dir::State::Lists=${folder}/apt/lists"
    -o "Dir::Cache=${folder}/apt")
  foreach(step update "source;--only-source;--download-only;--tar-only;${package}")
    execute_process(COMMAND ${apt} ${step} WORKING_DIRECTORY "${folder}" TIMEOUT 300
      OUTPUT_QUIET ERROR_VARIABLE problem RESULT_VARIABLE failed)
    if(failed)
      message(STATUS "apt-get could not fetch ${package}: ${problem}")
      return()
    endif()
  endforeach()
endfunction()

# mobwright_fetch(RESULT URL url SHA256 hash... DEBIAN package suite) sets RESULT to the path of an
# archive. It looks in MOBWRIGHT_DOWNLOADS, then in Debian's sources, and then at the URL.
function(mobwright_fetch result)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" URL "SHA256;DEBIAN")
  cmake_path(GET arg_URL FILENAME name)
  mobwright_find_by_hash(archive "${MOBWRIGHT_DOWNLOADS}" ${arg_SHA256})
  if(archive)
    set(${result} "${archive}" PARENT_SCOPE)
    return()
  endif()

  message(STATUS "Fetching ${name}")
  set(work "${CMAKE_CURRENT_BINARY_DIR}/fetching")
  file(REMOVE_RECURSE "${work}")
  mobwright_download_with_apt("${work}" ${arg_DEBIAN})
  mobwright_find_by_hash(archive "${work}" ${arg_SHA256})
  if(NOT archive)
    file(DOWNLOAD ${arg_URL} "${work}/${name}" INACTIVITY_TIMEOUT 60 STATUS status)
    mobwright_find_by_hash(archive "${work}" ${arg_SHA256})
  endif()
  if(NOT archive)
    list(GET arg_SHA256 0 hash)
    message(FATAL_ERROR "Could not fetch ${arg_URL} with the SHA-256 ${hash} (${status}). "
      "Put a copy in ${MOBWRIGHT_DOWNLOADS}, or set MOBWRIGHT_DOWNLOADS to a folder that has one.")
  endif()
  file(REMOVE_RECURSE "${work}/apt")

  # The source tree may be read-only, and then the archive stays in the build tree.
  cmake_path(GET archive FILENAME name)
  execute_process(COMMAND ${CMAKE_COMMAND} -E copy "${archive}" "${MOBWRIGHT_DOWNLOADS}/${name}"
    ERROR_QUIET)
  set(${result} "${archive}" PARENT_SCOPE)
endfunction()

# mobwright_unpack(RESULT FOLDER ...) fetches an archive as above, and sets RESULT to the path of
# the folder that it holds, in the build tree.
function(mobwright_unpack result folder)
  set(path "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
  if(NOT EXISTS "${path}.unpacked")
    mobwright_fetch(archive ${ARGN})
    file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
    file(TOUCH "${path}.unpacked")
  endif()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()
