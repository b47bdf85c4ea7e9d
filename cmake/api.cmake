# What is made from the public headers, so that it cannot disagree with them.
include_guard()

# Appends a header to `declarations`, after those that it includes, unless it is in `seen`.
function(mobwright_declare header)
  if(header IN_LIST seen)
    return()
  endif()
  list(APPEND seen ${header})
  set(file ${PROJECT_SOURCE_DIR}/engine/include/${header})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(REGEX MATCHALL "#include \"[^\"]*\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE ".*\"(.*)\"" "\\1" include "${include}")
    mobwright_declare(${include})
  endforeach()
  string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
  set(declarations "${declarations}${text}\n" PARENT_SCOPE)
  set(seen ${seen} PARENT_SCOPE)
endfunction()

# Sets `result` to the names of the public functions.
function(mobwright_list_functions result)
  set(declarations "")
  set(seen "")
  mobwright_declare(mobwright/mobwright.h)
  string(REGEX MATCHALL "\nMW_API [^(]*" functions "${declarations}")
  list(TRANSFORM functions REPLACE ".*[^a-z0-9_]" "")
  set(${result} ${functions} PARENT_SCOPE)
endfunction()

# Writes the module for LuaJIT.
function(mobwright_write_ffi output)
  set(declarations "")
  set(seen "")
  mobwright_declare(mobwright/mobwright.h)
  string(REPLACE "MW_API " "" declarations "${declarations}") # An FFI has no preprocessor.
  get_target_property(abi mobwright_shared SOVERSION)
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
-- Mobwright @PROJECT_VERSION@ for LuaJIT, generated from its C headers. Returns the library.
local ffi = require "ffi"

ffi.cdef [====[
@declarations@]====]

local names = { Windows = "mobwright.dll", OSX = "libmobwright.@abi@.dylib" }
return ffi.load(names[ffi.os] or "libmobwright.so.@abi@")
]])
endfunction()
