-- A scratch project, as `mobwright new` makes it, for the tests beside this file.
local quote = require("tools.reference.annotations").quote

local Project = {}
Project.__index = Project

local function shell(command)
  local pipe = assert(io.popen(command .. " 2>&1"))
  local output = pipe:read "a"
  return pipe:close() == true, output
end

function Project.new(program)
  local folder = select(2, assert(shell "mktemp -d")):gsub("\n$", "")
  local project = setmetatable({ program = program, folder = folder }, Project)
  assert(project:run("new", folder))
  return project
end

-- Gives whether the command succeeded, and all that it wrote.
function Project:run(command, path)
  return shell(("%s %s %s"):format(quote(self.program), command, quote(path)))
end

function Project:write(name, text)
  local path = self.folder .. "/" .. name
  assert(shell("mkdir -p " .. quote(path:match "^(.*)/")))
  assert(assert(io.open(path, "wb")):write(text)):close()
end

-- A warning fails it too.
function Project:test(spec)
  local passed, output = self:run("test --timeout 120", self.folder .. "/" .. spec)
  return passed and not output:find("mobwright: warning:", 1, true), output
end

-- Removes the project, tells of the faults, and ends the process.
function Project:conclude(faults)
  shell("rm -r " .. quote(self.folder))
  for _, fault in ipairs(faults) do
    print(fault)
  end
  os.exit(#faults == 0)
end

return Project
