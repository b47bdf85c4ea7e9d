-- Looks over modules once they have loaded, for the slips that no call would bring to light: a name
-- that is only compared, or that two definitions spell in different ways.
local keys = require "prelude.slips.keys"
local kinds = require "prelude.kinds"
local names = require "prelude.slips.names"
local schema = require "prelude.schema"
local spelling = require "prelude.slips.spelling"
local text = require "prelude.slips.text"

local MOST_WORDS = 256

local QUOTED = "[\"']([^\"'\n]+)[\"']%s*[^.%s]"
local ARGUMENT = "^[%s(]*" .. QUOTED
local FIRST_QUOTED = "^[^\"'\n]*" .. QUOTED
local SECOND_QUOTED = "^[^,\n]*,%s*" .. QUOTED
local COMPARED = "^%s*[=~]=%s*" .. QUOTED
local RESULT_COMPARED = "^%b()%s*[=~]=%s*" .. QUOTED

local KEY = "^([%a_][%w_]*)"
local KEY_SET, KEY_AMONG_SET = KEY .. "%s*=[^=]", KEY .. " *,[%w_.,:() ]*=[^=]"

---Each has the text to look for, the pattern that finds a name after it, and that name's sort.
---@alias slips.Form [string, string, string]

---The ways to bring a name into being.
---@type slips.Form[]
local GIVEN = {
  { ":set_team", ARGUMENT, "team" },
  { ":set_phase", ARGUMENT, "phase" },
  { ":signal", FIRST_QUOTED, "signal" },
  { ":add_modifier", SECOND_QUOTED, "modifier" },
  { ":noise", FIRST_QUOTED, "noise" },
  { ":remember", ARGUMENT, "key of memory" },
  { "memory.", KEY_SET, "key of memory" },
  { "memory.", KEY_AMONG_SET, "key of memory" },
  { "memory().", KEY_SET, "key of memory" },
  { "memory().", KEY_AMONG_SET, "key of memory" },
}

---The ways to look for one.
---@type slips.Form[]
local SOUGHT = {
  { ":team", RESULT_COMPARED, "team" },
  { ":phase", RESULT_COMPARED, "phase" },
  { ":name", RESULT_COMPARED, "kind" },
  { ":action", RESULT_COMPARED, "action" },
  { ":block", RESULT_COMPARED, "block" },
  { ":fluid", RESULT_COMPARED, "block" },
  { ":relation", RESULT_COMPARED, "relation" },
  { ":navigat", "^[%a_]*" .. RESULT_COMPARED:sub(2), "status" },
  { "outcome", COMPARED, "outcome" },
  { "hit.type", COMPARED, "type of damage" },
  { " name", COMPARED, "signal" },
  { "noise.name", COMPARED, "noise" },
  { ":wait_signal", ARGUMENT, "signal" },
  { ":remove_modifier", SECOND_QUOTED, "modifier" },
  { "memory.", KEY, "key of memory" },
  { "memory().", KEY, "key of memory" },
  { "params.", KEY, "parameter" },
  { "params().", KEY, "parameter" },
}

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
    known[word] = true
  end
end

---@param entries { name: string }[]?
---@return string[]
local function names_of(entries)
  local list = {}
  for i, entry in ipairs(entries or {}) do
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
      local is_slip = given[name] and not given[meant]
      for _, mention in ipairs(is_slip and text.quotes(program.texts, name) or {}) do
        is_slip = is_slip and mention.before:find "record[%s(]*$"
      end
      if is_slip then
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

---@param program prelude.Program
local function review_definitions(program)
  for name, kind in pairs(program.kinds) do
    if is_new(program, ("kind %s %s"):format(name, kind.location.file)) then
      learn(program, "kind", { name })
      learn(program, "team", { kind.team })
      learn(program, "team", kind.hits and kind.hits.team or {})
      learn(program, "action", names_of(kind.actions))
      learn(program, "type of damage", kind.immune or {})
      if kind.attributes then review_attributes(program, kind) end
      for _, victim in ipairs(kind.hits and kind.hits.name or {}) do
        names.doubt(program, "kind", victim, {})
      end
      if kind.sprite then names.doubt_asset(program, "sprite", kind.sprite, name) end
    end
  end
  for _, goal in pairs(program.goals) do
    learn(program, "flag", goal.spec.flags)
    learn(program, "phase", goal.spec.phase or {})
  end
  for _, listing in pairs(program.listings) do
    learn(program, "flag", listing.settings.flags)
    learn(program, "phase", listing.settings.phase or {})
  end
  learn(program, "block", names_of(program.scene.rules.blocks))
  learn(program, "parameter", names_of(program.scene.params))
  local background = program.scene.background
  if background and is_new(program, "background " .. background) then
    names.doubt_asset(program, "background", background)
  end
end

---The names that are written in some forms, by sort: where each is first, and how often in quotes.
---@param texts table<string, string>
---@param forms slips.Form[]
---@return table<string, table<string, { first: slips.Mention, quoted: integer }>>
local function find_names(texts, forms)
  local by_sort, total = {}, 0
  for _, form in ipairs(forms) do
    local anchor, pattern, sort = table.unpack(form)
    local found = by_sort[sort] or {}
    by_sort[sort] = found
    text.search_all(texts, anchor, function(mention)
      local word = total < MOST_WORDS and mention.source:match(pattern, mention.at + #anchor)
      if not word then return end
      total = total + (found[word] and 0 or 1)
      found[word] = found[word] or { first = mention, quoted = 0 }
      found[word].quoted = found[word].quoted + (pattern == KEY and 0 or 1)
    end)
  end
  return by_sort
end

---@param program prelude.Program
---@param texts table<string, string>
local function review_names(program, texts)
  for sort, words in pairs(find_names(texts, GIVEN)) do
    learn(program, sort, schema.names(words))
  end
  for _, sort in ipairs(MADE_UP) do
    for word in pairs(program.vocabulary[sort] or {}) do
      if is_new(program, sort .. " " .. word) then
        names.doubt_new(program, sort, word, program.vocabulary[sort])
      end
    end
  end
  for sort, words in pairs(find_names(texts, SOUGHT)) do
    learn(program, sort, FIXED[sort] or {})
    local known = program.vocabulary[sort]
    for word, found in pairs(words) do
      local other = not known[word] and spelling.meant(word, known)
      -- If it is written anywhere else, that may be where it is given. Teams are all known.
      if other and (sort == "team" or names.count_uses(program, word) <= found.quoted) then
        names.warn(program, sort, word, other, { mention = found.first })
      end
    end
  end
end

---Looks at all that has loaded since the last call. The program must have its scene.
---@param program prelude.Program
return function(program)
  local texts, goals_by_file = {}, {}
  for file, source in pairs(program.texts) do
    if is_new(program, file) then texts[file] = source end
  end
  review_definitions(program)
  review_names(program, texts)
  for _, goal in pairs(program.goals) do
    local file = text.home_of(program, goal)
    goals_by_file[file] = goals_by_file[file] or {}
    table.insert(goals_by_file[file], goal)
  end
  for file in pairs(texts) do
    if goals_by_file[file] then keys.review(program, file, goals_by_file) end
  end
end
