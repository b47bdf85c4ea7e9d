-- Writes files. Netpbm encodes the pictures, SoX the sounds and dkjson the JSON.

local json = require "dkjson"

local output = {}

-- stylua: ignore
local KEY_ORDER = {
  "frames", "meta", "filename", "frame", "rotated", "trimmed", "spriteSourceSize", "sourceSize",
  "duration", "image", "format", "size", "scale", "frameTags", "name", "from", "to", "direction",
  "x", "y", "w", "h",
}

--- Replaces a file only once its new contents are whole.
---@param path string
---@param encoder string A command that reads `data` and prints the file.
---@param data string
local function encode(path, encoder, data)
  local draft = path .. ".new"
  local pipe = assert(io.popen(("%s > '%s'"):format(encoder, draft), "w"))
  pipe:write(data)
  if not pipe:close() then
    os.remove(draft)
    error(("%s: `%s` failed"):format(path, encoder), 0)
  end
  assert(os.rename(draft, path))
end

---@param path string
---@param canvas art.Canvas
---@param width integer
---@param height integer
function output.png(path, canvas, width, height)
  local header = "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
  local bytes = { header:format(width, height) }
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local colour = canvas:get(x, y)
      bytes[#bytes + 1] = string.pack(">I4", colour and colour * 256 + 255 or 0)
    end
  end
  encode(path, "pamtopng", table.concat(bytes))
end

---@param path string
---@param samples number[] From -1 to 1.
---@param rate integer Samples a second.
function output.wav(path, samples, rate)
  local bytes = {}
  for i, sample in ipairs(samples) do
    bytes[i] = string.pack("<i2", math.floor(sample * 32767 + 0.5))
  end
  -- SoX seeks back in the redirected file to fill in the header's lengths.
  local sox = ("sox -D -t raw -r %d -e signed -b 16 -c 1 -L - -t wav -"):format(rate)
  encode(path, sox, table.concat(bytes))
end

---@param path string
---@param value table
function output.json(path, value)
  encode(path, "cat", json.encode(value, { indent = true, keyorder = KEY_ORDER }) .. "\n")
end

return output
