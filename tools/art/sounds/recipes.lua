-- The voices of each sound: wave, seconds, and the pitch at its start and at its end.

---@type table<string, art.Voice[]>
return {
  hit = { { "square", 0.13, 340, 90, gain = 0.6 }, { "noise", 0.08, 2400, 700 } },
  punch = { { "sine", 0.14, 190, 50 }, { "noise", 0.07, 1300, 300, gain = 0.9 } },
  death = {
    { "square", 0.5, 380, 55, wobble = 16, gain = 0.6 },
    { "noise", 0.4, 1200, 150, delay = 0.08, gain = 0.6 },
  },
  swing = { { "noise", 0.17, 500, 2800, swell = 0.45 } },
  jump = { { "square", 0.16, 210, 620, swell = 0.1 } },
  shoot = {
    { "noise", 0.36, 1900, 260, swell = 0.08 },
    { "saw", 0.22, 260, 70, gain = 0.35 },
  },
  charge = {
    { "noise", 0.8, 180, 1500, swell = 0.75 },
    { "saw", 0.8, 70, 240, swell = 0.8, wobble = 13, gain = 0.35 },
  },
  bow = {
    { "saw", 0.16, 240, 170, wobble = 45 },
    { "noise", 0.2, 3200, 1500, delay = 0.02, swell = 0.2, gain = 0.5 },
  },
  explosion = {
    { "noise", 1.1, 420, 45 },
    { "noise", 0.3, 2600, 300, gain = 0.7 },
    { "sine", 0.6, 110, 30, gain = 0.9 },
  },
  fuse = {
    { "noise", 0.05, 1500, 2500 },
    { "noise", 1.4, 2400, 3500, swell = 0.85, wobble = 23, gain = 0.8 },
  },
  laser = { { "saw", 0.24, 1900, 220 }, { "sine", 0.24, 2500, 330, wobble = 60, gain = 0.5 } },
  pickup = {
    { "square", 0.1, 587, 587 },
    { "square", 0.1, 740, 740, delay = 0.06 },
    { "square", 0.28, 1175, 1175, delay = 0.12 },
  },
  blink = { { "sine", 0.22, 1400, 180, wobble = 30 }, { "noise", 0.12, 400, 2600, gain = 0.5 } },
  shriek = {
    { "saw", 0.6, 620, 940, swell = 0.2, wobble = 34, gain = 0.5 },
    { "sine", 0.6, 880, 1330, swell = 0.3, wobble = 27, gain = 0.5 },
  },
  slam = {
    { "sine", 0.55, 120, 32 },
    { "noise", 0.65, 260, 60, gain = 0.8 },
    { "noise", 0.09, 1800, 500, gain = 0.7 },
  },
  summon = {
    { "saw", 1.0, 110, 147, swell = 0.5, wobble = 6, gain = 0.6 },
    { "sine", 0.8, 311, 415, delay = 0.15, swell = 0.5, wobble = 7, gain = 0.6 },
    { "sine", 0.7, 622, 880, delay = 0.35, swell = 0.4, wobble = 8, gain = 0.4 },
  },
  whistle = {
    { "sine", 0.14, 1900, 2300, wobble = 40, gain = 0.6 },
    { "sine", 0.4, 2300, 2150, delay = 0.16, swell = 0.1, wobble = 40, gain = 0.6 },
  },
  bell = {
    { "sine", 1.3, 660, 660, wobble = 3, gain = 0.7 },
    { "sine", 0.9, 1590, 1590, gain = 0.4 },
    { "sine", 0.4, 2640, 2640, gain = 0.25 },
  },
  place = { { "sine", 0.09, 260, 130 }, { "noise", 0.04, 1000, 600, gain = 0.7 } },
  ["break"] = {
    { "noise", 0.12, 1500, 500 },
    { "noise", 0.1, 900, 400, delay = 0.06, gain = 0.8 },
    { "noise", 0.14, 1200, 250, delay = 0.13, gain = 0.5 },
    { "sine", 0.1, 170, 70, gain = 0.6 },
  },
}
