-- What mobs.hero fights with. `reach` is in pixels from her centre, and `clips` ends the names of
-- the clips that show her with it.
return {
  fist = { damage = 10, reach = 40, knockback = 2, clips = "", sound = "punch" },
  mallet = { damage = 25, reach = 50, knockback = 5, clips = "_mallet", sound = "slam" },
}
