# Our own copy of Lua: fetched, patched and renamed in the build tree.
include(${CMAKE_CURRENT_LIST_DIR}/fetch.cmake)

# mobwright_patch(FILE OLD NEW) replaces text that occurs exactly once in one of Lua's files. In
# NEW, <same> stands for OLD. The text of each file is in the variable text_FILE.
function(mobwright_patch file old new)
  string(FIND "${text_${file}}" "${old}" first)
  string(FIND "${text_${file}}" "${old}" last REVERSE)
  if(first EQUAL -1 OR NOT first EQUAL last)
    message(FATAL_ERROR "Lua's ${file} should hold this exactly once: ${old}")
  endif()
  string(REPLACE "<same>" "${old}" new "${new}")
  string(REPLACE "${old}" "${new}" text "${text_${file}}")
  set(text_${file} "${text}" PARENT_SCOPE)
endfunction()

# Leaves a file alone if it holds the text already, so that nothing is compiled again.
function(mobwright_write path text)
  file(WRITE "${path}.new" "${text}")
  file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
  file(REMOVE "${path}.new")
endfunction()

# Sets `result` to a header that puts mw_own_ before each of Lua's external names, so that ours
# never meet those of a host's own Lua or LuaJIT, whatever the linker.
function(mobwright_rename_lua result)
  set(header "")
  foreach(file IN LISTS ARGN)
    string(REGEX MATCHALL "\n(LUA[A-Z]*_(API|FUNC|DDEC\\()|extern const)[^;,[]*" declarations
      "${text_${file}}")
    foreach(declaration IN LISTS declarations)
      string(REGEX REPLACE "lua_(State|Number|Integer|Unsigned|CFunction|Alloc|Hook)" ""
        declaration "${declaration}")
      string(REGEX MATCH "lua[A-Za-z]*_[A-Za-z0-9_]+" name "${declaration}")
      string(APPEND header "#define ${name} mw_own_${name}\n")
    endforeach()
  endforeach()
  set(${result} "${header}" PARENT_SCOPE)
endfunction()

# Writes Lua's files in a folder, and sets `result` to those that are to be compiled.
function(mobwright_make_lua result folder)
  mobwright_unpack(source lua-5.4.9
    URL https://www.lua.org/ftp/lua-5.4.9.tar.gz
    SHA256 2335b6c582a52654f94612bf10d2f4672805d05329aa6568b1d8cd9e5c6fb8e6
    DEBIAN lua5.4 forky)
  set(unpacked "${source}/src")
  file(READ "${unpacked}/lua.h" header)
  string(REGEX MATCH "\\* Copyright \\(C\\).*SOFTWARE\\.\n" licence "${header}")
  file(WRITE "${PROJECT_BINARY_DIR}/licences/Lua.txt" "${licence}")

  file(GLOB files RELATIVE "${unpacked}" "${unpacked}/*.[ch]")
  # The programs, and the libraries that reach outside the sandbox.
  list(REMOVE_ITEM files lua.c luac.c linit.c liolib.c loslib.c loadlib.c)
  foreach(file IN LISTS files)
    file(READ "${unpacked}/${file}" text_${file})
  endforeach()
  mobwright_rename_lua(names ${files})
  include(${PROJECT_SOURCE_DIR}/engine/script/lua/patches.cmake)

  mobwright_write("${folder}/private_names.h" "${names}")
  foreach(file IN LISTS files)
    mobwright_write("${folder}/${file}" "${text_${file}}")
  endforeach()
  list(FILTER files INCLUDE REGEX "\\.c$")
  list(TRANSFORM files PREPEND "${folder}/")
  set(${result} ${files} PARENT_SCOPE)
endfunction()
