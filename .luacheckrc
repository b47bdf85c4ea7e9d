std = "lua54"
max_line_length = 100

-- A goal's callbacks are methods, whether or not they have state to read.
self = false

files["**/*_spec.lua"] = { std = "+busted" }

-- Type definitions declare functions and leave them empty.
files["scripts/types"] = { unused = false, unused_args = false }
files["scripts/types/spec.lua"] =
  { allow_defined_top = true, globals = { "assert" }, ignore = { "131" } }
files["engine/script/prelude/**/native.lua"] = { unused_args = false }
