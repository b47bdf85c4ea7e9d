-- The module that record_host calls.
return {
  give = function(world, mob)
    world:emit("greeting", { entity = mob })
    return "hello", mob
  end,
}
