-- Looks over modules once they have loaded, for the slips that no call would bring to light: a name
-- that is only compared, or that two definitions spell in different ways.
local Location = require "prelude.location"
local keys = require "prelude.slips.keys"
local kinds = require "prelude.kinds"
local names = require "prelude.slips.names"
local scan = require "prelude.slips.scan"
local spelling = require "prelude.slips.spelling"
local text = require "prelude.slips.text"

local NONE = {}

local MOST_COMPARISONS = 2000000

---The engine's own words.
local FIXED = {
  relation = { "ally", "enemy", "neutral" },
  status = { "idle", "searching", "moving", "arrived", "failed" },
  outcome = { "succeeded", "failed", "cancelled" },
  ["type of damage"] = kinds.DAMAGE_TYPES,
}

---The sorts in which two names that are nearly the same are suspect, even if both exist.
local MADE_UP = { "team", "phase", "flag" }

---What other games call the engine's attributes.
local ATTRIBUTES = {
  max_health = { "health", "hp", "max_hp", "hit_points", "hitpoints" },
  attack = { "damage", "attack_damage" },
  speed = { "movement_speed", "move_speed", "walk_speed" },
  follow_range = { "range", "sight_range" },
  jump_strength = { "jump", "jump_height" },
  knockback_resistance = { "knockback" },
}

---@param program prelude.Program
---@param sort string
---@param words string[]
local function learn(program, sort, words)
  local known = program.vocabulary[sort] or {}
  program.vocabulary[sort] = known
  for _, word in ipairs(words) do
    program.effort.words = program.effort.words + (known[word] and 0 or 1)
    known[word] = true
  end
end

---Whether one more word may be compared with all that are known. That work grows as a square.
---@param program prelude.Program
---@return boolean
local function may_compare(program)
  local effort = program.effort
  effort.comparisons = effort.comparisons + effort.words
  return effort.comparisons <= MOST_COMPARISONS
end

---@param entries { name: string }[]?
---@return string[]
local function names_of(entries)
  local list = {}
  for i, entry in ipairs(entries or NONE) do
    list[i] = entry.name
  end
  return list
end

---True only the first time that it is asked about something.
---@param program prelude.Program
---@param key string
---@return boolean
local function is_new(program, key)
  local was_new = not program.reviewed[key]
  program.reviewed[key] = true
  return was_new
end

---Whether a script names an attribute, other than as a series to record.
---@param program prelude.Program
---@param name string
---@return boolean
local function is_read(program, name)
  local key = "attribute " .. name
  if program.reviewed[key] then return true end
  local found = false
  for _, mention in ipairs(text.quotes(program.texts, name)) do
    found = found or not mention.before:find "record[%s(]*$"
  end
  program.reviewed[key] = (found or text.may_come(program, name)) or nil
  return program.reviewed[key] ~= nil
end

---An attribute is a slip if it stands in for one of the engine's, and nothing reads it.
---@param program prelude.Program
---@param kind prelude.Kind
local function review_attributes(program, kind)
  local given = {}
  for _, attribute in ipairs(kind.attributes) do
    given[attribute.name] = true
  end
  for meant, others in pairs(ATTRIBUTES) do
    for _, name in ipairs(others) do
      if given[name] and not given[meant] and not is_read(program, name) then
        local file = text.home_of(program, kind)
        local line = kind.location:field("attributes"):field(name):field_line()
        if file ~= kind.location.file then
          text.search(file, program.texts[file], " " .. name .. " =", function(mention)
            line = text.line_of(mention)
          end)
        end
        local message = ("nothing reads the attribute '%s'; did you mean '%s'?"):format(name, meant)
        text.warn(program, file, line, message, kind.name)
      end
    end
  end
end

---True only the first time that it is asked about a definition.
---@param record table
---@return boolean
local function is_unreviewed(record)
  local was_unreviewed = not record.is_reviewed
  record.is_reviewed = true
  return was_unreviewed
end

---@param program prelude.Program
local function review_scene(program)
  local scene = program.scene
  if not is_unreviewed(scene) then return end
  for sort, words in pairs(FIXED) do
    learn(program, sort, words)
  end
  learn(program, "block", names_of(scene.rules.blocks))
  learn(program, "parameter", names_of(scene.params))
  if scene.background then names.doubt_asset(program, "background", scene.background) end
end

---@param program prelude.Program
local function review_kinds(program)
  for name, kind in pairs(program.kinds) do
    if is_unreviewed(kind) then
      learn(program, "kind", { name })
      learn(program, "team", { kind.team })
      learn(program, "action", names_of(kind.actions))
      learn(program, "type of damage", kind.immune or NONE)
      if kind.attributes then review_attributes(program, kind) end
      if kind.sprite then names.doubt_asset(program, "sprite", kind.sprite, name) end
    end
  end
end

---What a projectile hits may load after it, so this looks at all of them each time.
---@param program prelude.Program
local function review_victims(program)
  for _, kind in pairs(program.kinds) do
    for _, team in ipairs(kind.hits and kind.hits.team or NONE) do
      names.doubt(program, "team", team, {})
    end
    for _, name in ipairs(kind.hits and kind.hits.name or NONE) do
      names.doubt(program, "kind", name, {})
    end
  end
end

---@param program prelude.Program
local function review_goals(program)
  ---@type table<string, prelude.Goal|prelude.Listing>[]
  local registries = { program.goals, program.listings }
  for _, registry in ipairs(registries) do
    for _, record in pairs(registry) do
      if is_unreviewed(record) then
        local gates = record.spec or record.settings
        learn(program, "flag", gates.flags)
        learn(program, "phase", gates.phase or NONE)
      end
    end
  end
end

---@param program prelude.Program
---@param scans table<string, slips.Scan>
local function review_given(program, scans)
  for _, scanned in pairs(scans) do
    for _, found in ipairs(scanned.given) do
      learn(program, found.sort, { found.word })
    end
  end
  for _, sort in ipairs(MADE_UP) do
    for word in pairs(program.vocabulary[sort] or NONE) do
      if is_new(program, sort .. " " .. word) and may_compare(program) then
        names.doubt_new(program, sort, word, program.vocabulary[sort])
      end
    end
  end
end

---Whether a word can only be one of the engine's. A game may have an `outcome` of its own.
---@param found slips.Found
---@return boolean
local function is_engines(found)
  if found.sort ~= "outcome" then return found.sort == "relation" or found.sort == "status" end
  local source = found.mention.source
  local has_endings = source:find("finally", 1, true) or source:find("on_action_end", 1, true)
  return has_endings ~= nil and not found.mention.before:find "[%w_.]$"
end

---A name that is also written in some other way may be given there. Teams are all known.
---@param program prelude.Program
---@param scans table<string, slips.Scan>
local function review_sought(program, scans)
  local unknown, quoted = {}, {}
  for _, scanned in pairs(scans) do
    for _, found in ipairs(scanned.sought) do
      if not (program.vocabulary[found.sort] or NONE)[found.word] then
        unknown[#unknown + 1] = not quoted[found.word] and found or nil
        quoted[found.word] = (quoted[found.word] or 0) + (found.is_quoted and 1 or 0)
      end
    end
  end
  for _, found in ipairs(unknown) do
    if not may_compare(program) then return end
    local sort, word = found.sort, found.word
    local other = spelling.meant(word, program.vocabulary[sort] or NONE)
    local is_suspect = (other or is_engines(found))
      and (sort == "team" or names.count_uses(program, word) <= quoted[word])
    if is_suspect and other then
      names.warn(program, sort, word, other, { mention = found.mention })
    elseif is_suspect and not text.may_come(program, word) then
      local message = ("unknown %s '%s'%s"):format(sort, word, Location.advice(word, FIXED[sort]))
      text.warn(program, found.mention.file, text.line_of(found.mention), message)
    end
  end
end

---@param program prelude.Program
---@param scans table<string, slips.Scan>
local function review_keys(program, scans)
  local goals_by_file = {}
  for _, goal in pairs(program.goals) do
    local file = text.home_of(program, goal)
    goals_by_file[file] = goals_by_file[file] or {}
    table.insert(goals_by_file[file], goal)
  end
  for file, scanned in pairs(scans) do
    if goals_by_file[file] and not scanned.has_sound_keys then
      scanned.has_sound_keys = keys.review(program, file, goals_by_file)
    end
  end
end

---A time in the place of `remember`'s value would be kept for good.
---@param program prelude.Program
---@param file string
local function review_memories(program, file)
  text.search(file, program.texts[file], ":remember(", function(mention)
    local time = mention.source:match("^:remember%([^,()\n]+, *([\"'][%d.]+m?s[\"'])%)", mention.at)
    if not time then return end
    local form = "remember takes a value before its duration; did you mean true, %s?"
    text.warn(program, file, text.line_of(mention), form:format(time))
  end)
end

---Looks at all that has loaded since the last call. The program must have its scene.
---@param program prelude.Program
return function(program)
  local scans = {}
  for file, source in pairs(program.texts) do
    if is_new(program, file) then
      scans[file] = scan(file, source)
      review_memories(program, file)
    end
  end
  review_scene(program)
  review_kinds(program)
  review_goals(program)
  review_given(program, scans)
  review_victims(program)
  review_sought(program, scans)
  review_keys(program, scans)
end
