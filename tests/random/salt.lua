-- See monkey.lua. A test of reloading puts other numbers in its place.
return 0
