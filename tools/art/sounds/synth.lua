-- A small synthesiser: a sound is a few voices, each one sliding note or one band of noise.

local noise = require "lib.noise"

---@class art.Voice
---@field [1] "sine"|"square"|"saw"|"noise"
---@field [2] number Seconds.
---@field [3] number The pitch at the start, in hertz; for noise, the middle of its band.
---@field [4] number The pitch at the end.
---@field gain? number By default 1.
---@field delay? number Seconds before it starts.
---@field swell? number The part of its length that it takes to reach full volume.
---@field wobble? number Vibrato, in hertz.

local synth = { RATE = 22050 }

local TAU = 2 * math.pi
local PEAK = 0.6 -- Leaves room for several sounds at once.

-- Sums of a few harmonics are softer than true corners, and do not alias.
local HARMONICS = { sine = { 1 }, square = { 1, 3, 5, 7 }, saw = { 1, 2, 3, 4, 5, 6 } }

---@param wave string
---@return fun(pitch: number, index: integer): number
local function oscillator(wave)
  local angle, low, band = 0.0, 0.0, 0.0
  return function(pitch, index)
    local step = TAU * pitch / synth.RATE
    if wave == "noise" then
      local tuning = math.min(step, 1)
      low = low + tuning * band
      band = band + tuning * (2 * noise.hash(index) - 1 - low - 0.9 * band)
      return band / math.sqrt(tuning)
    end
    angle = angle + step
    local sum = 0.0
    for _, harmonic in ipairs(HARMONICS[wave]) do
      if step * harmonic < math.pi then sum = sum + math.sin(angle * harmonic) / harmonic end
    end
    return sum
  end
end

---@param samples number[]
---@param voice art.Voice
local function play(samples, voice)
  local wave, seconds, from, to = table.unpack(voice)
  local count, start = math.floor(seconds * synth.RATE), math.floor((voice.delay or 0) * synth.RATE)
  local next_sample, swell = oscillator(wave), voice.swell or (0.002 / seconds)
  for index = #samples + 1, start + count do
    samples[index] = 0
  end
  for index = 1, count do
    local t = index / count
    local vibrato = 1 + 0.08 * math.sin(TAU * (voice.wobble or 0) * t * seconds)
    local volume = t < swell and t / swell or ((1 - t) / (1 - swell)) ^ 2
    local sample = next_sample(from * (to / from) ^ t * vibrato, start + index)
    samples[start + index] = samples[start + index] + sample * volume * (voice.gain or 1)
  end
end

--- The voices together, with every sound at the same peak.
---@param voices art.Voice[]
---@return number[]
function synth.mix(voices)
  local samples, peak = {}, 0
  for _, voice in ipairs(voices) do
    play(samples, voice)
  end
  for _, sample in ipairs(samples) do
    peak = math.max(peak, math.abs(sample))
  end
  for index, sample in ipairs(samples) do
    samples[index] = sample * PEAK / peak
  end
  return samples
end

return synth
