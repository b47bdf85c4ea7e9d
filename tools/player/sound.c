#include "player/sound.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "os/process.h"
#include "session/heap.h"

enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 512, VOICE_COUNT = 16 };

/// A sound does not start again within this many samples, or a crowd would roar.
enum { REPEAT_GAP = SAMPLE_RATE / 20 };

static const double VOLUME = 0.5;

/// How far from the view's centre a sound fades to nothing, in halves of the view.
static const double EARSHOT = 2.2;

typedef struct recording {
    char *name;
    float *samples; ///< Mono. NULL if there is no usable file.
    size_t length;
} recording;

typedef struct voice {
    const float *samples;
    size_t length, played;
    float left, right;
} voice;

struct sound {
    assets *files;
    SDL_AudioDeviceID device;
    recording *recordings;
    size_t count, capacity;
    voice voices[VOICE_COUNT]; ///< Shared with the audio thread, under the device's lock.
};

static void mix_voices(void *user, Uint8 *buffer, int size)
{
    sound *self = user;
    float *out = (float *)buffer;
    size_t frames = (size_t)size / (2 * sizeof *out);
    memset(buffer, 0, (size_t)size);
    for (voice *each = self->voices; each < self->voices + VOICE_COUNT; each++) {
        for (size_t i = 0; i < frames && each->played < each->length; i++) {
            float sample = each->samples[each->played++];
            out[2 * i] += sample * each->left;
            out[2 * i + 1] += sample * each->right;
        }
    }
    // Loud moments are squeezed, not clipped.
    for (size_t i = 0; i < 2 * frames; i++)
        out[i] = tanhf(out[i]);
}

/// On a machine with no sound card ALSA writes a screenful to stderr, as if that were an error.
static SDL_AudioDeviceID open_device_quietly(const SDL_AudioSpec *wanted)
{
    int muted = process_mute_stderr();
    SDL_AudioDeviceID device = 0;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device = SDL_OpenAudioDevice(NULL, 0, wanted, NULL, 0);
    process_unmute_stderr(muted);
    return device;
}

sound *sound_open(assets *files)
{
    sound *self = heap_new(1, sizeof *self);
    self->files = files;
    SDL_AudioSpec wanted = {
        .freq = SAMPLE_RATE,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = BUFFER_FRAMES,
        .callback = mix_voices,
        .userdata = self,
    };
    self->device = open_device_quietly(&wanted);
    SDL_PauseAudioDevice(self->device, 0);
    return self;
}

void sound_reset(sound *self)
{
    SDL_LockAudioDevice(self->device);
    memset(self->voices, 0, sizeof self->voices);
    SDL_UnlockAudioDevice(self->device);
    for (size_t i = 0; i < self->count; i++) {
        free(self->recordings[i].name);
        free(self->recordings[i].samples);
    }
    self->count = 0;
}

void sound_close(sound *self)
{
    sound_reset(self);
    SDL_CloseAudioDevice(self->device);
    free(self->recordings);
    free(self);
}

/// Reads a WAV file in the mixer's format. Returns false and sets SDL's error on failure.
static bool read_samples(recording *into, const char *path)
{
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV(path, &spec, &bytes, &size))
        return false;
    SDL_AudioStream *stream =
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, 1, SAMPLE_RATE);
    bool converted = stream && SDL_AudioStreamPut(stream, bytes, (int)size) == 0 &&
                     SDL_AudioStreamFlush(stream) == 0;
    if (converted) {
        int available = SDL_AudioStreamAvailable(stream);
        into->length = (size_t)available / sizeof *into->samples;
        into->samples = heap_new(into->length, sizeof *into->samples);
        SDL_AudioStreamGet(stream, into->samples, available);
    }
    SDL_FreeAudioStream(stream);
    SDL_FreeWAV(bytes);
    return converted;
}

static const recording *find_recording(sound *self, const char *name)
{
    for (size_t i = 0; i < self->count; i++)
        if (strcmp(self->recordings[i].name, name) == 0)
            return &self->recordings[i];
    self->recordings =
        heap_reserve(self->recordings, &self->capacity, self->count + 1, sizeof *self->recordings);
    recording *added = &self->recordings[self->count++];
    *added = (recording){.name = heap_format("%s", name)};
    char *path = assets_find(self->files, "sounds/", name, "wav");
    if (path && !read_samples(added, path))
        assets_complain(self->files, heap_format("%s: %s", path, SDL_GetError()));
    free(path);
    return added;
}

/// Gives a sound the voice that has least left to play.
static void start_voice(sound *self, voice wanted)
{
    voice *chosen = self->voices;
    for (voice *each = self->voices; each < self->voices + VOICE_COUNT; each++) {
        if (each->samples == wanted.samples && each->played < SDL_min(each->length, REPEAT_GAP)) {
            each->left = fmaxf(each->left, wanted.left);
            each->right = fmaxf(each->right, wanted.right);
            return;
        }
        if (each->length - each->played < chosen->length - chosen->played)
            chosen = each;
    }
    *chosen = wanted;
}

static void play(sound *self, const char *name, const camera *eye, mw_vec3 position)
{
    pixel at = camera_pixel(eye, position);
    point offset = {2.0 * at.x / eye->width - 1, 2.0 * at.y / eye->height - 1};
    double gain = VOLUME * fmin((EARSHOT - hypot(offset.x, offset.y)) / (EARSHOT - 0.8), 1);
    if (gain <= 0)
        return;
    const recording *heard = find_recording(self, name);
    if (!heard->samples)
        return;
    double pan = 0.5 * SDL_clamp(offset.x, -1, 1);
    SDL_LockAudioDevice(self->device);
    start_voice(self, (voice){heard->samples, heard->length, 0, (float)(gain * (1 - pan)),
                              (float)(gain * (1 + pan))});
    SDL_UnlockAudioDevice(self->device);
}

static const char *sound_of(const mw_event *event)
{
    switch (event->type) {
    case MW_EVENT_SOUND:
        return event->name;
    case MW_EVENT_HURT:
        return "hit";
    case MW_EVENT_DEATH:
        return "death";
    case MW_EVENT_ATTACK:
        return "swing";
    case MW_EVENT_EXPLOSION:
        return "explosion";
    default:
        return NULL;
    }
}

void sound_observe(sound *self, const mw_world *world, const camera *eye)
{
    if (!self->device || !eye->placed)
        return;
    size_t count = 0;
    const mw_event *events = mw_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        const char *name = sound_of(&events[i]);
        if (name)
            play(self, name, eye, events[i].position);
    }
}
