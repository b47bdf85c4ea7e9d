-- The names of the stock goals and mobs.
-- stylua: ignore
return {
  goals = {
    "avoid", "blaze_attack", "bow", "brawl", "breed", "defend", "flank", "float", "follow_leader",
    "follow_owner", "follow_parent", "go_home", "graze", "guard", "help_owner", "hero_control",
    "hunt", "hurt_by", "keep_target", "leap", "look_around", "look_at_player", "melee",
    "nearest_target", "notice", "panic", "patrol", "player_control", "ranged", "search", "sit",
    "slam", "stroll", "summon", "swell", "tempt", "top_threat",
  },
  -- The hero, the mallet and the robots need the rules of the 2D scenes, and are timed in those.
  mobs = {
    "barrow_king", "blaze", "boar", "bomber", "cinder_moth", "cottager", "gloam", "iron_golem",
    "lamb", "ooze", "outrider", "player", "sheep", "skeleton", "snow_golem", "spider", "wolf",
    "zombie",
  },
}
