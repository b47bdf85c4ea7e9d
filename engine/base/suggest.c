#include "mobwright/base.h"

#include <string.h>

enum { LONGEST = 64 };

// Case, and the choice between - and _, are slips that cost nothing.
static char fold(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return (char)(letter - 'A' + 'a');
    return (char)(letter == '-' ? '_' : letter);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

// The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other.
static size_t edits_between(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t edits[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            size_t best = edits[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            best = least(best, least(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

const char *mw_suggest(const char *word, const char *const *candidates, size_t count)
{
    size_t length = strlen(word);
    const char *best = NULL;
    size_t fewest =
        2 + least(length / 5, 2); // One slip in a short word, up to three in a long one.
    for (size_t i = 0; i < count && length <= LONGEST; i++) {
        size_t other_length = strlen(candidates[i]);
        if (other_length > LONGEST)
            continue;
        size_t edits = edits_between(word, length, candidates[i], other_length);
        if (edits < fewest) {
            fewest = edits;
            best = candidates[i];
        }
    }
    return best;
}
