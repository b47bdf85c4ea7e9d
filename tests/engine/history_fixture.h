/// What the tests of histories share: one history, the hashes that it should give, and a recording.
#ifndef TESTS_ENGINE_HISTORY_FIXTURE_H
#define TESTS_ENGINE_HISTORY_FIXTURE_H

#include "fixture.h"

enum { MOST_STEPS = 4000, TAPE_SIZE = 1 << 20 };

extern mw_history *history;
extern uint64_t hashes[MOST_STEPS + 1]; ///< By position.
extern uint8_t tape[TAPE_SIZE];
extern size_t tape_size, tape_room;

bool write_tape(void *user, const void *data, size_t size);

// Each of these three replaces the world with an empty one.
void keep_history_with(mw_history_def def);
void keep_history(void);
void keep_recording(void);

int64_t position(void);

/// Notes the world's hash as that of the position.
void note_hash(void);

/// Seeks, and compares the hash.
void expect_as_noted(int64_t at);
void expect_all_as_noted(void);

/// Opens the tape in a new world that has no files and no functions.
mw_status open_tape(size_t size, const char **cause);

/// Ends the recording, opens it so, and compares every position up to its last.
void expect_tape_as_noted(int64_t last);

#endif
