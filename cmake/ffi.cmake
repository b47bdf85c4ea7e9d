# Turns the public headers into a LuaJIT module, so that the two cannot disagree.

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
  # An FFI has no preprocessor.
  string(REGEX REPLACE "\n#[^\n]*|MW_API " "" text "${text}")
  set(declarations "${declarations}${text}\n" PARENT_SCOPE)
  set(seen ${seen} PARENT_SCOPE)
endfunction()

function(mobwright_write_ffi output)
  set(declarations "")
  set(seen "")
  mobwright_declare(mobwright/mobwright.h)
  get_target_property(abi mobwright_shared SOVERSION)
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
-- Mobwright @PROJECT_VERSION@ for LuaJIT, generated from its C headers. Returns the library.
local ffi = require "ffi"

ffi.cdef [====[
@declarations@]====]

return ffi.load "libmobwright.so.@abi@"
]])
endfunction()
