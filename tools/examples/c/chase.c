// A game with its own terrain and player, whose zombies are Mobwright's. It reads no file.
//   cc chase.c $(pkg-config --cflags --libs mobwright)
#include <mobwright/mobwright.h>

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 16, HEIGHT = 4, ZOMBIES = 3, TICKS = 1200 };

static void print_log(void *user, mw_log_level level, const char *text)
{
    (void)user;
    fprintf(level == MW_LOG_PRINT ? stdout : stderr, "%s\n", text);
}

static void check(mw_status status)
{
    if (status != MW_OK) {
        fprintf(stderr, "chase: %s\n", mw_status_text(status));
        exit(EXIT_FAILURE);
    }
}

// Each chunk is a stretch of road along x, with a wall across half of it.
static void load_chunk(mw_world *world, int x)
{
    static const char *const palette[] = {"air", "grass", "brick"};
    uint8_t cells[HEIGHT][SIDE][SIDE] = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        cells[0][i / SIDE][i % SIDE] = 1;
    for (int z = 0; z < SIDE / 2; z++)
        cells[1][z][SIDE / 2] = cells[2][z][SIDE / 2] = 2;
    mw_chunk_data data = {palette, 3, (const uint8_t *)cells, sizeof cells};
    check(mw_world_set_chunk(world, x, 0, 0, &data));
}

// The game's own physics: the player strolls along the road, and knockback wears off.
static void move_player(mw_world *world, mw_entity player)
{
    mw_pose pose;
    check(mw_entity_get_pose(world, player, &pose));
    pose.velocity = (mw_vec3){0.6 * pose.velocity.x + 0.02, 0, 0};
    pose.position.x += pose.velocity.x;
    check(mw_entity_set_pose(world, player, &pose));
}

int main(void)
{
    mw_world_def def = mw_world_def_default();
    def.log = print_log;
    mw_world *world;
    check(mw_world_create(&def, &world));
    check(mw_world_load(world, "lib.blank_scene", NULL, 0));
    check(mw_world_use_chunks(world, &(mw_chunk_layout){{SIDE, HEIGHT, SIDE}, {0, -1, 0}, true}));
    for (int x = 0; x < 6; x++)
        load_chunk(world, x);

    mw_entity player;
    check(mw_world_spawn(world, "mobs.player", &(mw_pose){.position = {12, 0, 12}}, &player));
    check(mw_entity_set_driven(world, player, true));
    for (int i = 0; i < ZOMBIES; i++)
        check(mw_world_spawn(world, "mobs.zombie", &(mw_pose){.position = {2 + 14 * i, 0, 3}}, 0));

    for (int tick = 1; tick <= TICKS; tick++) {
        move_player(world, player);
        check(mw_entity_set_health(world, player, 20)); // This player cannot lose.
        check(mw_world_step(world));
        size_t count;
        const mw_event *events = mw_world_events(world, &count);
        for (const mw_event *event = events; count > 0; count--, event++) {
            if (event->type == MW_EVENT_HURT && event->entity == player) {
                printf("tick %d: the player takes %g, and hits back\n", tick, event->amount);
                check(mw_entity_hurt(world, event->other, 8, player));
            } else if (event->type == MW_EVENT_DEATH) {
                printf("tick %d: a zombie falls at x = %.1f\n", tick, event->position.x);
            }
        }
    }

    mw_transform all[ZOMBIES + 1];
    size_t count = mw_world_transforms(world, NULL, all, ZOMBIES + 1);
    for (size_t i = 0; i < count; i++)
        printf("%s at x = %.1f\n", mw_world_kind_name(world, all[i].kind), all[i].x);
    mw_world_destroy(world);
    return EXIT_SUCCESS;
}
