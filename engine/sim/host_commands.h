/// The host's changes to a loaded world, as values. A public function fills one in, and a history
/// stores it and gives it again, so a first call and its replay run the same code.
///
/// A new one is a type here, a function that obeys it, and a row in host_commands.c.
#ifndef MW_SIM_HOST_COMMANDS_H
#define MW_SIM_HOST_COMMANDS_H

#include "mobwright/entity.h"
#include "mobwright/terrain.h"
#include "sim/world.h"

/// Recordings hold these numbers, so a new one goes last.
typedef enum mw_command_type {
    MW_COMMAND_SET_SEED,
    MW_COMMAND_SPAWN,
    MW_COMMAND_SET_DRIVEN,
    MW_COMMAND_SET_POSE,
    MW_COMMAND_HURT,
    MW_COMMAND_SET_HEALTH,
    MW_COMMAND_REMOVE,
    MW_COMMAND_RESTORE_ENTITY,
    MW_COMMAND_FILL,
    MW_COMMAND_DEFINE_BLOCK,
    MW_COMMAND_SET_DOOR,
    MW_COMMAND_USE_CHUNKS,
    MW_COMMAND_SET_CHUNK,
    MW_COMMAND_DROP_CHUNK,
    MW_COMMAND_SET_KEY,
    MW_COMMAND_SIGNAL,
    MW_COMMAND_SET_TARGET,
    MW_COMMAND_SET_TEAM,
    MW_COMMAND_SET_ATTRIBUTE,
    MW_COMMAND_SET_MEMORY,
    MW_COMMAND_SET_USER_DATA,
    MW_COMMAND_CALL,
    MW_COMMAND_TYPES,
} mw_command_type;

/// It may have come from a file, so whatever obeys it checks every operand.
typedef struct mw_command {
    mw_command_type type;
    mw_entity entity, other;
    const char *name, *other_name; ///< Either may be NULL.
    bool flag;
    uint64_t integer;
    double amount, strength;
    mw_datum value;
    mw_pose pose;
    int cell[3];
    mw_cell_box box;
    mw_bytes bytes;
    const mw_block_shape *shape;
    const mw_chunk_layout *layout;
    const mw_chunk_data *chunk; ///< May be NULL.
    mw_call *call;              ///< It takes the results too.

    mw_entity made; ///< A result: the entity that it brought into the world, or 0.
    bool changed;   ///< A result, for a command that may rightly do nothing.
} mw_command;

/// The members of a command that a type uses. Recordings hold them in this order.
enum {
    MW_USES_ENTITY = 1 << 0,
    MW_USES_OTHER = 1 << 1,
    MW_USES_NAME = 1 << 2,
    MW_USES_OTHER_NAME = 1 << 3,
    MW_USES_FLAG = 1 << 4,
    MW_USES_INTEGER = 1 << 5,
    MW_USES_AMOUNT = 1 << 6,
    MW_USES_POSE = 1 << 7,
    MW_USES_CELL = 1 << 8,
    MW_USES_BOX = 1 << 9,
    MW_USES_BYTES = 1 << 10,
    MW_USES_SHAPE = 1 << 11,
    MW_USES_LAYOUT = 1 << 12,
    MW_USES_CHUNK = 1 << 13,
    MW_USES_STRENGTH = 1 << 14,
    MW_USES_VALUE = 1 << 15,
    MW_USES_CALL = 1 << 16,
};

/// The world must be one that mw_world_may_change accepts.
typedef mw_status mw_obey_fn(mw_world *world, mw_command *command);

typedef struct mw_command_kind {
    mw_obey_fn *obey;
    unsigned uses;
    bool runs_scripts; ///< So it may see the player's input.
    bool is_input;     ///< A host gives it before every step. In the past it is ignored.
} mw_command_kind;

extern const mw_command_kind mw_command_kinds[MW_COMMAND_TYPES];

/// Carries a command out. No history hears of it.
mw_status mw_sim_obey(mw_world *world, mw_command *command);

// In host_entities.c, but the last, which is in snapshot.c.
mw_obey_fn mw_obey_spawn, mw_obey_set_driven, mw_obey_set_pose, mw_obey_hurt, mw_obey_set_health,
    mw_obey_remove, mw_obey_set_key, mw_obey_set_user_data, mw_obey_restore_entity;

// In host_mobs.c.
mw_obey_fn mw_obey_signal, mw_obey_set_target, mw_obey_set_team, mw_obey_set_attribute,
    mw_obey_set_memory;

// In host_terrain.c.
mw_obey_fn mw_obey_fill, mw_obey_define_block, mw_obey_set_door, mw_obey_use_chunks,
    mw_obey_set_chunk, mw_obey_drop_chunk;

/// Finds the mob for a call whose other arguments are `sound` or not, or says why it cannot be
/// made.
mw_status mw_find_mob(const mw_world *world, mw_entity entity, bool sound, mw_body **mob);

/// Whether text is neither NULL, empty nor too long.
bool mw_is_name(const char *text);

/// Whether scripts can be given a value.
bool mw_datum_is_sound(const mw_datum *value);

/// Finds a name's number in one of the state's rosters, as a call of its own.
mw_status mw_enrol_for_host(mw_world *world, mw_roster *roster, const char *text, int *number);

/// Whether a chunk's contents have a palette, and as many cells as the world's layout has.
bool mw_chunk_data_fits(const mw_world *world, const mw_chunk_data *data);

enum { MW_MAX_PALETTE = UINT8_MAX + 1 };

#endif
