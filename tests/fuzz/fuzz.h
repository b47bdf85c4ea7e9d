/// What the fuzz targets share.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <mobwright/mobwright.h>

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(promise) \
    ((promise) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #promise), abort()))

/// libFuzzer's entry point, which each target defines.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/// How many inputs a world has taken with no error or warning, and gone on from.
extern int fuzz_accepted;

/// A world in the fixtures' project, with limits on time and memory that keep every input short.
mw_world *fuzz_world(void);

/// A copy of an input, for the caller to change and free.
uint8_t *fuzz_copy(const uint8_t *data, size_t size);

/// The checksum that both formats use. A target mends those in its input, or the fuzzer would
/// never get past them.
uint64_t fuzz_checksum(uint64_t seed, const uint8_t *bytes, size_t size);

uint64_t fuzz_get(const uint8_t *bytes);
void fuzz_put(uint8_t *bytes, uint64_t value);

/// Reads the world as a host that draws it would.
void fuzz_look(const mw_world *world);

#endif
