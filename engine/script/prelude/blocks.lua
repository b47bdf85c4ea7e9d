-- The types of block in a set of rules.
local kinds = require "prelude.kinds"
local native = require "prelude.native"
local schema = require "prelude.schema"

local blocks = {}

local MOST_TYPES, MOST_BOXES = 32767, 63

local amount, share = schema.number(0, 1e12), schema.number(0, 1)

local flow = schema.record(
  { gain = amount, drag = share, vertical_drag = share, sink = schema.quantity },
  nil,
  { gain = true, drag = true, vertical_drag = true, sink = true }
)

local height = schema.number(0, 2)
local numbers = schema.list(schema.quantity, math.maxinteger)

---@type prelude.Check
local function box(value, location)
  local corners = numbers(value, location)
  if #corners ~= 6 then location:expected("six numbers: x1, y1, z1, x2, y2, z2", #corners) end
  for i, check in ipairs { share, height, share, share, height, share } do
    check(corners[i], location:field(i))
    if i > 3 and corners[i] <= corners[i - 3] then
      location
        :field(i)
        :expected(("more than the first corner's %g"):format(corners[i - 3]), corners[i])
    end
  end
  return corners
end

local side = schema.one_of { "+x", "-x", "+z", "-z" }
local ramp_fields = schema.record(
  { toward = side, from = schema.number(-8, 8), to = schema.number(-8, 8), hangs = schema.boolean },
  { from = 0, to = 1 },
  { toward = true }
)

---@type prelude.Check
local function ramp(value, location)
  if type(value) == "string" then value = { toward = side(value, location) } end
  local checked = ramp_fields(value, location)
  if math.max(checked.from, checked.to) < 1e-6 then
    location:fail("%s: it is empty; `from` or `to` must be above 0", location:path())
  end
  return checked
end

local block_fields = schema.record {
  height = height,
  boxes = schema.list(box, MOST_BOXES),
  ramp = ramp,
  rotations = schema.boolean,
  solid = schema.boolean,
  opaque = schema.boolean,
  muffles = share,
  one_way = schema.boolean,
  climbable = schema.boolean,
  opens_to = schema.name,
  slipperiness = schema.number(0.01, 1),
  fluid = flow,
  shallow = flow,
  damage = amount,
  damage_type = schema.name,
  ignites = schema.duration,
  extinguishes = schema.boolean,
  cost = kinds.cost,
  lifetime = schema.duration,
}

---Checks a block, and settles `solid` and `opaque`. `{}` is marked `is_plain`.
---@type prelude.Check
local function block(value, location)
  local self = block_fields(value, location)
  self.is_plain = not next(self)
  local function refuse(field, reason)
    location:field(field):fail("%s: %s", location:field(field):path(), reason)
  end
  if self.height and (self.boxes or self.ramp) then
    refuse("height", "a block with `boxes` or a `ramp` takes its height from those")
  end
  local is_empty = self.height == 0 or self.boxes and #self.boxes == 0 and not self.ramp
  if self.solid and (is_empty or self.fluid) then
    refuse("solid", "a fluid, or a block with no height, cannot be solid")
  end
  if self.solid == nil then
    local is_bare_ladder = self.climbable
      and not (self.height or self.boxes or self.ramp or self.one_way)
    self.solid = not (is_empty or self.fluid or is_bare_ladder)
  end
  if self.one_way and not self.solid then refuse("one_way", "only a solid block can be a floor") end
  if self.opaque == nil then self.opaque = self.solid and not (self.one_way or self.climbable) end
  return self
end

---Each open door must lead back to one shut door.
---@param entries table[]
---@param location prelude.Location
local function check_doors(entries, location)
  local by_name, shut_of = { air = {} }, {}
  for _, entry in ipairs(entries) do
    by_name[entry.name] = entry.value
  end
  for _, entry in ipairs(entries) do
    local name, target = entry.name, entry.value.opens_to
    local open = by_name[target]
    local function refuse(reason, ...)
      local field = location:field(name):field "opens_to"
      field:fail("%s: " .. reason, field:path(), ...)
    end
    if target and not open then
      local guess = native.suggest(target, schema.names(by_name))
      refuse("unknown block '%s'%s", target, guess and ("; did you mean '%s'?"):format(guess) or "")
    elseif target and target ~= "air" then
      if open.opens_to == name then
        refuse("'%s' opens to this block; give `opens_to` to the shut door alone", target)
      elseif shut_of[target] then
        refuse("'%s' opens to '%s' too; give each door its own open block", shut_of[target], target)
      elseif entry.value.rotations and not open.rotations then
        refuse("this block has `rotations`, so '%s' needs them too", target)
      end
      shut_of[target] = name
    end
  end
end

local definitions = schema.map(block, MOST_TYPES)

---Gives a list of `{ name =, value =, base =, yaw =, opens_to = }`, one for each rotation.
---@type prelude.Check
function blocks.check(value, location)
  local entries, types = definitions(value, location), {}
  check_doors(entries, location)
  for _, entry in ipairs(entries) do
    local base, target = entry.name, entry.value.opens_to
    for yaw = 0, entry.value.rotations and 270 or 0, 90 do
      local suffix = yaw > 0 and ":" .. yaw or ""
      local name = schema.name(base .. suffix, location:field(base))
      if yaw > 0 and value[name] then
        location:fail("%s: '%s' is already a rotation of '%s'", location:path(), name, base)
      end
      local opens_to = target == "air" and target or target and target .. suffix
      types[#types + 1] =
        { name = name, value = entry.value, base = base, yaw = yaw, opens_to = opens_to }
    end
  end
  if #types > MOST_TYPES then
    location:expected(("at most %d blocks, rotations included"):format(MOST_TYPES), #types)
  end
  return types
end

return blocks
