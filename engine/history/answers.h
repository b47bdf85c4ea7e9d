/// What the host's functions gave to scripts, kept so that a replay need not ask again.
///
/// An answer is found by its question: the function and the arguments. So new code that asks less,
/// more or in another order still gets the answer that belongs to each call.
#ifndef MW_HISTORY_ANSWERS_H
#define MW_HISTORY_ANSWERS_H

#include "history/bundle.h"

typedef struct mw_known_answer {
    uint64_t question; ///< Its digest.
    mw_bytes answer;
    size_t next; ///< The number, from 1, of the next that has the same question; or 0.
} mw_known_answer;

/// Those of one entry. Set `memory` and zero the rest.
typedef struct mw_answers {
    mw_memory *memory;
    mw_bytes unread; ///< What the entry holds, until a script first asks.
    MW_ARRAY(mw_known_answer) known;
    mw_integer_map firsts; ///< By question, the number of the first that is not yet used.
    uint64_t former_code;  ///< The version that ran when it was first done, or 0.
    mw_buffer given;       ///< Each question and its answer, since the entry began.
    bool failed;           ///< Memory ran out since then.
} mw_answers;

void mw_answers_free(mw_answers *answers);

/// Begins an entry that holds some answers, which must stay where they are until the next does.
void mw_answers_begin(mw_answers *answers, mw_bytes held, uint64_t former_code);

/// Gives the entry's answer if it has one, and otherwise the host's. The result is mw_host_fn's.
const char *mw_answers_ask(mw_answers *answers, const mw_question *question, mw_call *call);

/// The same while modules load. Each restore loads them again, so these answers are kept with the
/// files of their version of the code.
const char *mw_answers_ask_for_code(mw_answers *answers, mw_bundle *bundle, uint64_t code,
                                    const mw_question *question, mw_call *call);

/// Copies an entry's answers, with each entity that `successors` lists replaced.
void mw_answers_translate(mw_archive *out, mw_bytes held, const mw_integer_map *successors);

#endif
