-- Finds the file of a module or a scene. Each function first looks among the scripts that a program
-- has run, so that a restore gets the same text whatever is on disk by then.
local native = require "prelude.native"

---@class prelude.Script
---@field path string what was asked for
---@field file string how messages call it
---@field text string

local search = {}

---@param path string
---@param exact boolean?
---@return prelude.Script?
local function read(path, exact)
  local text, file = native.read_script(path, exact)
  return text and file and { path = path, file = file, text = text } or nil
end

---Where a module may be, in the order of the search.
---@param name string
---@return string
---@return string
function search.paths(name)
  local stem = name:gsub("%.", "/")
  return stem .. ".lua", stem .. "/init.lua"
end

---@param known table<string, prelude.Script> by path
---@param name string
---@return prelude.Script?
function search.module(known, name)
  local single, package = search.paths(name)
  return known[single] or known[package] or read(single) or read(package)
end

---@param known table<string, prelude.Script> by path
---@param path string
---@return prelude.Script?
function search.file(known, path)
  return known[path] or read(path, true)
end

return search
