#include "history/answers.h"

#include "base/digest.h"

#include <inttypes.h>
#include <stdio.h>

enum { FUNCTION_SIZE = 4 };

static const char NO_ANSWER[] = "the recording has no answer to this call, and no host is here";
static const char NO_MEMORY[] = "not enough memory";

// What makes no sense as a result is kept too, so that it is the same error in a replay.
static void archive_data(mw_archive *io, mw_datum *data, int *count)
{
    *count = mw_archive_int(io, *count, INT32_MIN, INT32_MAX);
    for (int i = 0; i < *count && i < MW_MAX_CALL_VALUES; i++)
        mw_tape_datum(io, &data[i]);
}

// A function goes by a digest of its title.
static uint64_t archive_question(mw_archive *io, uint64_t function, mw_call *call)
{
    function = mw_tape_fixed(io, function, FUNCTION_SIZE);
    archive_data(io, call->arguments, &call->argument_count);
    return function;
}

static const char *archive_answer(mw_archive *io, const char *fault, mw_call *call)
{
    fault = mw_tape_optional_text(io, fault);
    if (!fault)
        archive_data(io, call->results, &call->result_count);
    return fault;
}

static const char *read_answer(mw_bytes answer, mw_call *call)
{
    mw_archive io = mw_tape_reader(answer);
    const char *fault = archive_answer(&io, NULL, call);
    return io.status == MW_OK ? fault : NO_ANSWER;
}

void mw_answers_free(mw_answers *answers)
{
    MW_RELEASE(answers->memory, answers->known);
    MW_RELEASE(answers->memory, answers->given);
    mw_integer_map_free(&answers->firsts, answers->memory);
}

void mw_answers_begin(mw_answers *answers, mw_bytes held, uint64_t former_code)
{
    answers->unread = held;
    answers->former_code = former_code;
    answers->known.count = answers->given.count = 0;
    answers->failed = false;
    mw_integer_map_free(&answers->firsts, answers->memory);
}

// False if memory ran out.
static bool index_unread(mw_answers *answers)
{
    mw_archive io = mw_tape_reader(answers->unread);
    answers->unread = (mw_bytes){0};
    for (mw_call call = {0}; io.in < io.in_end;) {
        const uint8_t *question = io.in;
        archive_question(&io, 0, &call);
        const uint8_t *answer = io.in;
        archive_answer(&io, NULL, &call);
        mw_known_answer known = {mw_digest_bytes(0, question, (size_t)(answer - question)),
                                 .answer = {answer, (size_t)(io.in - answer)}};
        if (!MW_PUSH(answers->memory, answers->known, known))
            return false;
    }
    for (size_t number = answers->known.count; number > 0; number--) {
        mw_known_answer *known = &answers->known.items[number - 1];
        known->next = (size_t)mw_integer_map_get(&answers->firsts, known->question, 0);
        if (!mw_integer_map_set(&answers->firsts, answers->memory, known->question, number))
            return false;
    }
    return true;
}

// The first answer to a question that has not been used, or NULL.
static const mw_known_answer *take(mw_answers *answers, uint64_t question)
{
    if (answers->unread.size > 0 && !index_unread(answers))
        answers->failed = true;
    size_t number = (size_t)mw_integer_map_get(&answers->firsts, question, 0);
    if (number == 0)
        return NULL;
    const mw_known_answer *known = &answers->known.items[number - 1];
    mw_integer_map_set(&answers->firsts, answers->memory, question, known->next);
    return known;
}

// Returns a digest of what it has written.
static uint64_t put_question(mw_archive *io, const mw_question *question, mw_call *call)
{
    size_t start = io->out->count;
    archive_question(io, mw_digest_text(0, question->title), call);
    mw_bytes written = mw_tape_from(io->out, start);
    return mw_digest_bytes(0, written.data, written.size);
}

const char *mw_answers_ask(mw_answers *answers, const mw_question *question, mw_call *call)
{
    mw_archive io = mw_tape_writer(answers->memory, &answers->given);
    const mw_known_answer *known = take(answers, put_question(&io, question, call));
    const char *fault = NO_ANSWER;
    if (known)
        fault = read_answer(known->answer, call);
    else if (question->function)
        fault = question->function(question->user, call);
    archive_answer(&io, fault, call);
    answers->failed |= io.status != MW_OK;
    return fault;
}

static bool recall(const mw_bundle *bundle, uint64_t code, const char *path,
                   mw_source_contents *file)
{
    return mw_bundle_find(bundle, code, MW_SOURCE_ANSWER, path, file) == MW_RECALL_FOUND;
}

// `io` writes to scratch space.
static const char *ask_for_code(mw_archive *io, mw_bundle *bundle, uint64_t code,
                                uint64_t former_code, const mw_question *question, mw_call *call)
{
    char path[sizeof "0123456789abcdef"];
    uint64_t key = mw_digest_integer(question->place, put_question(io, question, call));
    (void)snprintf(path, sizeof path, "%016" PRIx64, key);
    mw_source_contents file;
    if (io->status != MW_OK)
        return NO_MEMORY;
    if (recall(bundle, code, path, &file))
        return read_answer((mw_bytes){file.data, file.size}, call);

    size_t start = io->out->count;
    if (recall(bundle, former_code, path, &file) ||
        (!question->function && recall(bundle, MW_ANY_CODE, path, &file)))
        mw_tape_raw(io, (mw_bytes){file.data, file.size});
    else if (question->function)
        archive_answer(io, question->function(question->user, call), call);
    else
        return NO_ANSWER;
    mw_bytes answer = mw_tape_from(io->out, start);
    file = (mw_source_contents){.data = answer.data, .size = answer.size};
    bool kept = io->status == MW_OK && mw_bundle_add(bundle, code, MW_SOURCE_ANSWER, path, &file);
    return kept ? read_answer(answer, call) : NO_MEMORY;
}

const char *mw_answers_ask_for_code(mw_answers *answers, mw_bundle *bundle, uint64_t code,
                                    const mw_question *question, mw_call *call)
{
    // The room past what has been given is free until the next question.
    size_t count = answers->given.count;
    mw_archive io = mw_tape_writer(answers->memory, &answers->given);
    const char *fault = ask_for_code(&io, bundle, code, answers->former_code, question, call);
    answers->given.count = count;
    return fault;
}

static void translate_data(mw_datum *data, const mw_integer_map *successors)
{
    for (int i = 0; i < MW_MAX_CALL_VALUES; i++)
        data[i].entity = mw_integer_map_get(successors, data[i].entity, data[i].entity);
}

void mw_answers_translate(mw_archive *out, mw_bytes held, const mw_integer_map *successors)
{
    for (mw_archive io = mw_tape_reader(held); io.in < io.in_end;) {
        mw_call call = {0};
        uint64_t function = archive_question(&io, 0, &call);
        const char *fault = archive_answer(&io, NULL, &call);
        translate_data(call.arguments, successors);
        translate_data(call.results, successors);
        archive_question(out, function, &call);
        archive_answer(out, fault, &call);
    }
}
