-- Names that match nothing, but nearly do. Any of them could be meant, so they only get warnings.
local native = require "prelude.native"
local spelling = require "prelude.slips.spelling"
local text = require "prelude.slips.text"

local names = {}

---Art and sound may be yet to be made, or the host's own, so their names are given more benefit.
local SHORTEST_ASSET = 6

---For each sort of name that scripts make up, the words that are likely to stand before one. Of two
---such names, either may be the slip.
local CONTEXTS = {
  team = { "team", "near", "entities", "in_box", "relation", "hits" },
  phase = { "phase", "enter" },
  flag = { "flags" },
  control = { "" },
  signal = { "" },
  noise = { "" },
  ["type of damage"] = { "type", "immune" },
}

---@param mention slips.Mention
---@param sort string
---@return boolean
local function fits(mention, sort)
  for _, word in ipairs(CONTEXTS[sort] or { sort }) do
    if mention.before:find(word, 1, true) then return true end
  end
  return false
end

---How sure a name's spelling is: it counts its uses, and trusts the stock library's.
---@param mentions slips.Mention[]
---@param sort string
---@return integer
local function weigh(mentions, sort)
  local weight = 0
  for _, mention in ipairs(mentions) do
    if fits(mention, sort) then weight = weight + (text.is_stock(mention.file) and 1000 or 1) end
  end
  return weight
end

---Whether a name is written in the stock library, and nowhere else.
---@param mentions slips.Mention[]
---@return boolean
local function is_stock(mentions)
  for _, mention in ipairs(mentions) do
    if not text.is_stock(mention.file) then return false end
  end
  return #mentions > 0
end

---Where a name was written. That may be far from the line that uses it, as for a goal's option.
---@param program prelude.Program
---@param mentions slips.Mention[]
---@param sort string
---@return string file "?" if nothing tells
---@return integer line
local function locate(program, mentions, sort)
  local here, best, best_score = program:here(sort), nil, -1
  for _, mention in ipairs(mentions) do
    local is_here = mention.file == here.file and text.line_of(mention) == here.line
    local score = (is_here and 4 or 0)
      + (fits(mention, sort) and 2 or 0)
      + (text.is_stock(mention.file) and 0 or 1)
    if score > best_score then
      best, best_score = mention, score
    end
  end
  if not best then return here.file, here.line end
  return best.file, text.line_of(best)
end

---@param program prelude.Program
---@param word string
---@param sort string
---@return string file
---@return integer line
function names.locate(program, word, sort)
  return locate(program, text.quotes(program.texts, word), sort)
end

---@class slips.Circumstances
---@field mob string? the kind that it concerns
---@field mention slips.Mention? where the word is written, if that is known
---@field both_exist boolean? so neither is the likelier slip, unless one is used more

---Warns that a word looks like a slip for another, or the other for it.
---@param program prelude.Program
---@param sort string
---@param word string
---@param other string?
---@param about slips.Circumstances?
function names.warn(program, sort, word, other, about)
  if not other then return end
  about = about or {}
  local pair = table.concat(word < other and { sort, word, other } or { sort, other, word }, "\n")
  if program.reviewed[pair] then return end
  program.reviewed[pair] = true
  local own = about.mention and { about.mention } or text.quotes(program.texts, word)
  local others = text.quotes(program.texts, other)
  local weight, other_weight = weigh(own, sort), CONTEXTS[sort] and weigh(others, sort) or 0
  local blames_stock = CONTEXTS[sort] and is_stock(own) and #others > 0 and not is_stock(others)
  if blames_stock or other_weight > 0 and weight > other_weight then
    word, other, own = other, word, others
  end
  local message = ("unknown %s '%s'; did you mean '%s'?"):format(sort, word, other)
  if about.both_exist and other_weight > 0 and weight == other_weight then
    local form = "%s '%s' is spelt '%s' at %s:%d; is one of them a slip?"
    message = form:format(sort, word, other, locate(program, others, sort))
  end
  local file, line = locate(program, own, sort)
  text.warn(program, file, line, message, about.mob)
end

---How often a name is written, in quotes or as a key.
---@param program prelude.Program
---@param word string
---@return integer
function names.count_uses(program, word)
  local count = #text.quotes(program.texts, word)
  text.search_all(program.texts, word .. " = ", function(mention)
    count = count + (mention.before:find "[%w_]$" and 0 or 1)
  end)
  return count
end

---For a name that a script brings into being, as with `set_team`. If it and its neighbour are each
---written more than once, both are meant; and one that is never written comes from data.
---@param program prelude.Program
---@param sort string
---@param word string
---@param known table<string, any>
function names.doubt_new(program, sort, word, known)
  local other = spelling.meant(word, known)
  local uses = other and names.count_uses(program, word) or 0
  if other and (uses == 1 or uses > 1 and names.count_uses(program, other) < 2) then
    names.warn(program, sort, word, other, { both_exist = true })
  end
end

---For the name of a file in a folder of assets, such as "sound" for sounds/NAME.wav.
---@param program prelude.Program
---@param sort string
---@param word string
---@param mob string?
function names.doubt_asset(program, sort, word, mob)
  local known = native.list_assets(sort .. "s")
  if known[word] then return end
  local stem = word:match "^(.*)%.%a+$"
  local other = known[stem] and stem or spelling.meant(word, known, SHORTEST_ASSET)
  names.warn(program, sort, word, other, { mob = mob })
end

-- luacheck: no max comment line length

---What a script has asked for and C has not found. `known` has the names that C does know.
---@alias slips.Doubt fun(program: prelude.Program, word: string, known: table<string, any>, mob: string?, sprite: string?)

---@type table<string, slips.Doubt>
local DOUBTS = {}

function DOUBTS.control(program, word, known)
  names.warn(program, "control", word, spelling.meant(word, known))
end

---What to write for a word that stands as a team's name, but is something else's.
---@param program prelude.Program
---@param word string
---@return string? filter
local function filter_for(program, word)
  if (program.vocabulary.relation or {})[word] then return ('{ relation = "%s" }'):format(word) end
  local is_kind = program.kinds[word] or word:find "^mobs%.[%w_]+$"
  return is_kind and ('{ name = "%s" }'):format(word) or nil
end

---Whether a script works out the name of a team, or may do so with this word.
---@param program prelude.Program
---@param word string
---@return boolean
local function may_be_team(program, word)
  local found = false
  text.search_all(program.texts, ":set_team", function(mention)
    local argument = mention.source:match("^:set_team[%s(]*([^\n]*)", mention.at)
    local is_plain = argument:find "^[\"']" or argument:find "^[%w_]+:team%(%)%)"
    found = found or not (is_plain or text.is_stock(mention.file))
  end)
  return found or text.may_come(program, word)
end

-- A team may have no members yet.
function DOUBTS.team(program, word, known)
  for team in pairs(program.vocabulary.team) do
    known[team] = true
  end
  if known[word] then return end
  local other, filter = spelling.meant(word, known), filter_for(program, word)
  if other or not filter then return names.warn(program, "team", word, other) end
  if may_be_team(program, word) then return end
  local file, line = names.locate(program, word, "team")
  text.warn(program, file, line, ("unknown team '%s'; did you mean %s?"):format(word, filter))
end

---@param program prelude.Program
---@param sort "goal"|"kind"
---@param word string
---@param other string|false|nil what was meant; with none, the word is written as a module's name
---@param mob string?
local function warn_of_definition(program, sort, word, other, mob)
  if other then return names.warn(program, sort, word, other, { mob = mob }) end
  local file, line = names.locate(program, word, sort == "kind" and "name" or sort)
  text.warn(
    program,
    file,
    line,
    ("unknown %s '%s': there is no such module"):format(sort, word),
    mob
  )
end

-- A mob may be asked about a goal that only others have, or that it will be given later.
function DOUBTS.goal(program, word, known, mob)
  for name, goal in pairs(program.goals) do
    known[name], known[goal.module or name] = true, true
  end
  for _, listing in pairs(program.listings) do
    known[listing.settings.id] = true
  end
  local other = not known[word] and spelling.meant(word, known)
  if known[word] or not (other or word:find "^goals%.[%w_.]+$") then return end
  if program:can_find("goals." .. word) or program:can_find(word) then return end
  for _, mention in ipairs(text.quotes(program.texts, word)) do
    if mention.before:find "%f[%w_]id%s*=%s*$" then return end
  end
  warn_of_definition(program, "goal", word, other, mob)
end

-- Its module may not have been needed yet.
function DOUBTS.kind(program, word, known)
  for name, kind in pairs(program.kinds) do
    known[name], known[kind.module or name] = true, true
  end
  local other = not known[word] and spelling.meant(word, known)
  local is_module = word:find "^mobs%.[%w_.]+$" or word:find "^projectiles%.[%w_.]+$"
  if known[word] or not (other or is_module) then return end
  for _, folder in ipairs { "", "mobs.", "projectiles." } do
    if program:can_find(folder .. word) then return end
  end
  warn_of_definition(program, "kind", word, other)
end

-- A goal may well ask for a clip that one mob's art lacks.
function DOUBTS.clip(program, word, known, mob, sprite)
  local sheet = program.sheets[sprite] or native.read_sheet(sprite --[[@as string]])
  for name in pairs(sheet and sheet.clips or {}) do
    known[name] = true
  end
  for _, entry in ipairs(program.kinds[mob].clips or {}) do
    known[entry.name] = true
  end
  if known[word] then return end
  names.warn(program, "clip", word, spelling.meant(word, known, SHORTEST_ASSET), { mob = mob })
end

for _, sort in ipairs { "sound", "sprite" } do
  DOUBTS[sort] = function(program, word, _, mob)
    names.doubt_asset(program, sort, word, mob)
  end
end

for _, sort in ipairs { "team", "phase", "type of damage" } do
  DOUBTS["new " .. sort] = function(program, word, known)
    names.doubt_new(program, sort, word, known)
  end
end

---@param program prelude.Program
---@param sort string
---@param ... any the rest of a slips.Doubt's arguments
function names.doubt(program, sort, ...)
  DOUBTS[sort](program, ...)
end

return names
