#include "world/input.h"

bool mw_input_set(mw_state *state, const char *control, double value)
{
    for (size_t i = 0; i < state->input_count; i++) {
        mw_input *input = &state->inputs[i];
        if (strcmp(input->name, control) == 0) {
            input->tapped |= value >= MW_HELD && input->held < MW_HELD;
            input->peak = mw_max(input->peak, value);
            input->held = value;
            return true;
        }
    }
    return false;
}

void mw_input_aim(mw_state *state, const mw_vec3 *point)
{
    state->aiming = point;
    state->aim = point ? mw_limit(*point, MW_MAX_COORDINATE) : (mw_vec3){0, 0, 0};
}

void mw_input_begin_tick(mw_state *state)
{
    for (size_t i = 0; i < state->input_count; i++) {
        mw_input *input = &state->inputs[i];
        input->value = input->tapped ? input->peak : input->held;
        input->pressed = input->tapped;
        input->peak = input->held;
        input->tapped = false;
    }
}
