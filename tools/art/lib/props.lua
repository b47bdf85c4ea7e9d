-- Faces and gear that several figures share.

local Canvas = require "lib.canvas"
local palette = require "lib.palette"

local props = {}

--- An eye for each expression, as it looks on the figure's right; the other is its mirror image.
---@alias art.Eyes table<"calm"|"fierce"|"hurt"|"dead", string>

---@type art.Eyes
props.HUMAN_EYES = { calm = "kk wk wk", fierce = "k. kk wk", hurt = "k. .k k.", dead = ".. kk" }

--- A pair of eyes. An expression that the set lacks looks calm.
---@param head art.Joint
---@param eyes art.Eyes
---@param face string
---@param at art.Vector The right eye.
function props.eyes(head, eyes, face, at)
  local eye = eyes[face] or eyes.calm
  local other = face == "calm" and eye or eye:gsub("%S+", string.reverse)
  head:decal(Canvas.parse(eye), at)
  head:decal(Canvas.parse(other), { at[1], at[2], -at[3] })
end

--- A head with a face, on a neck joint.
---@param neck art.Joint
---@param radius number
---@param face string
---@return art.Joint centre
function props.human_head(neck, radius, face)
  local head = neck:child { 0.5, radius - 0.5, 0 }
  head:ball(palette.skin, { 0, 0, 0 }, { radius, radius * 0.95, radius })
  props.eyes(head, props.HUMAN_EYES, face, { radius * 0.92, -radius * 0.05, radius * 0.34 })
  local mouth = face == "calm" and "ss" or "RR RR"
  head:decal(Canvas.parse(mouth), { radius * 0.85, -radius * 0.52, 0 })
  return head
end

--- A shell around a head that leaves the face open: hair, or a hood.
---@param head art.Joint
---@param ramp art.Ramp
---@param radius number
---@param brow number The height of the opening's top.
---@param nape number The height of the shell's lower edge.
function props.cowl(head, ramp, radius, brow, nape)
  head:ball(function(x, y)
    if y > brow or (x < radius * 0.12 and y > nape) then return ramp end
  end, { -0.6, 0.6, 0 }, radius)
end

--- A length of cloth that trails from a point and flutters.
---@param joint art.Joint
---@param ramp art.Ramp
---@param at art.Vector
---@param span number
---@param pose art.Pose Reads `wind` and `flutter`.
function props.streamer(joint, ramp, at, span, pose)
  local root = joint:child(at, -38 - 32 * pose.wind + 8 * pose.flutter, 15)
  root:rod(ramp, { 0, 0, 0 }, { 0, -span / 2, 0 }, span * 0.12, span * 0.17)
  local tip = root:child({ 0, -span / 2, 0 }, -22 * pose.flutter)
  tip:rod(ramp, { 0, 0, 0 }, { 0, -span / 2, 0 }, span * 0.17, 0.7)
end

---@param hand art.Joint
---@param span number The blade's length.
---@param blade? art.Ramp
function props.sword(hand, span, blade)
  local width = 1 + span * 0.04
  local function bright()
    return blade or palette.steel, 1
  end
  hand:rod(palette.gold, { -3, 0, 0 }, { 2, 0, 0 }, 1)
  hand:rod(palette.gold, { 2.6, -width * 2, 0 }, { 2.6, width * 2, 0 }, 1.1)
  hand:rod(bright, { 4, 0, 0 }, { span, 0, 0 }, width)
  hand:rod(bright, { span, 0, 0 }, { span + 3, 0, 0 }, width, 0.5)
end

---@param hand art.Joint
function props.mallet(hand)
  hand:rod(palette.wood, { -4, 0, 0 }, { 18, 0, 0 }, 1.3)
  hand:drum(function(_, y)
    return math.abs(y) > 4.5 and palette.steel or palette.red
  end, { 20, 0, 0 }, 16, 5.2)
end

--- The crescent that a swing leaves in the air, above and behind the weapon.
---@param side art.Side
---@param radius number From the shoulder to the weapon's tip.
---@param pose art.Pose Reads `smear`, from 0 (none) to 1.
---@param ramp? art.Ramp
function props.smear(side, radius, pose, ramp)
  if pose.smear == 0 then return end
  side.arm:box(function(x, y)
    local behind = (math.deg(math.atan(x, -y)) - 18) / (85 * pose.smear)
    local inside = radius - math.sqrt(x * x + y * y)
    if behind > 0 and inside > 0 and inside < (1 - behind) * radius * 0.3 * pose.smear then
      return ramp or palette.gleam
    end
  end, { 0, 0, 0 }, { radius, radius, 0.3 }, 0.2)
end

return props
