#include "player/draw/effects.h"

#include <math.h>
#include <stdio.h>

/// Pixels outside the view from which an effect could still reach into it.
enum { SPILL = 64 };

static const double SHAKE_SECONDS = 0.25, WOUND_SECONDS = 0.35, RIPPLE_SECONDS = 0.5,
                    LONGEST_SPRITE = 3;

/// Where and when effects are being started.
typedef struct source {
    effects *all;
    mw_vec3 position;
    double seconds;
} source;

static double uniform(effects *self, double low, double high)
{
    return mix(low, high, scramble(++self->random) / (double)UINT32_MAX);
}

static particle *emit(source from, double lifetime, SDL_Color colour)
{
    particle *added = &from.all->particles[from.all->spawned++ % MOST_PARTICLES];
    *added = (particle){
        .origin = from.position, .born = from.seconds, .lifetime = lifetime, .colour = colour};
    return added;
}

static void emit_sprite(source from, const char *name)
{
    emit(from, LONGEST_SPRITE, WHITE)->sprite = name;
}

static void emit_specks(source from, int count, double speed, SDL_Color colour)
{
    for (int i = 0; i < count; i++) {
        particle *speck = emit(from, uniform(from.all, 0.25, 0.55), colour);
        double angle = uniform(from.all, 0, 2 * PI), pace = uniform(from.all, 0.4, 1) * speed;
        speck->velocity = (point){cos(angle) * pace, sin(angle) * pace * 0.7 - speed * 0.5};
        speck->gravity = 260;
    }
}

static void emit_number(source from, const char *sign, double amount, SDL_Color colour)
{
    particle *number = emit(from, 0.85, colour);
    number->velocity = (point){uniform(from.all, -22, 22), -78};
    number->gravity = 110;
    double shown = amount < 10 ? round(amount * 10) / 10 : round(amount);
    snprintf(number->text, sizeof number->text, "%s%.5g", sign, shown);
}

static void jolt(source from, double pixels)
{
    from.all->shaken_at = from.seconds;
    from.all->shake = pixels;
}

/// A ring of smoke spreads from under the fire, by `reach` pixels a second.
static void emit_blast(source from, point reach)
{
    for (int i = 0; i < 8; i++) {
        particle *puff = emit(from, LONGEST_SPRITE, WHITE);
        puff->sprite = "smoke";
        puff->velocity = (point){cos(i * PI / 4) * reach.x, sin(i * PI / 4) * reach.y};
    }
    emit_sprite(from, "explosion");
    emit_specks(from, 28, fmin(60 + reach.x, 260), EMBER);
    jolt(from, 5);
}

static void observe_event(source from, const mw_event *event, bool hero, projection view)
{
    switch (event->type) {
    case MW_EVENT_HURT:
        emit_sprite(from, "spark");
        emit_specks(from, 7, 90, hero ? RED : GOLD);
        emit_number(from, "", event->amount, hero ? RED : WHITE);
        if (hero) {
            from.all->wounded_until = from.seconds + WOUND_SECONDS;
            jolt(from, 2);
        }
        break;
    case MW_EVENT_HEAL:
        emit_number(from, "+", event->amount, GREEN);
        break;
    case MW_EVENT_DEATH:
        emit_sprite(from, "smoke");
        emit_specks(from, 14, 110, WHITE);
        break;
    case MW_EVENT_IMPACT:
        if (!event->other)
            emit_sprite(from, "smoke");
        emit_specks(from, 5, 70, GOLD);
        break;
    case MW_EVENT_EXPLOSION:
        emit_blast(from, projection_circle(view, event->amount * 1.5));
        break;
    case MW_EVENT_NOISE:
        emit(from, RIPPLE_SECONDS, WHITE)->ripple = projection_circle(view, event->amount);
        break;
    default:
        break;
    }
}

void effects_observe(effects *self, const mw_world *world, const cast *actors, const camera *eye)
{
    mw_scene_view scene = mw_world_scene(world);
    projection view = {scene.camera, scene.cell_size};
    double seconds = scene_seconds(world, 0);
    size_t count = 0;
    const mw_event *events = mw_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        const mw_event *event = &events[i];
        if (event->type == MW_EVENT_GOAL_START || event->type == MW_EVENT_GOAL_STOP)
            continue;
        source from = {self, event->position, seconds};
        const actor *subject = cast_find(actors, event->entity);
        bool is_bodily = event->type != MW_EVENT_EXPLOSION && event->type != MW_EVENT_NOISE;
        if (subject && !subject->view.projectile && is_bodily) {
            from.position = subject->view.position;
            from.position.y += subject->view.height * 0.6;
        }
        if (!eye->placed || camera_sees(eye, camera_pixel(eye, from.position), SPILL))
            observe_event(from, event, scene.hero && event->entity == scene.hero, view);
    }
}

pixel effects_shake(const effects *self, double seconds)
{
    double age = seconds - self->shaken_at;
    double size = self->shake * fmax(1 - age / SHAKE_SECONDS, 0);
    return nearest_pixel((point){size * sin(age * 95), size * sin(age * 70)});
}

static void draw_sprite(const particle *self, const moment *now, pixel at, double age)
{
    sheet *played = art_find(now->sheets, "sprites/", self->sprite);
    const mw_clip *clip = played ? sheet_clip(played, "play") : NULL;
    if (!clip || age * 1000 >= clip->milliseconds)
        return;
    picture placed = picture_centred(sheet_frame(played, clip, age, false), at);
    paint_picture(now->renderer, sheet_texture(played, LOOK_PLAIN), &placed, ALL_ROWS, WHITE);
}

static void draw_particle(const particle *self, const moment *now)
{
    double age = now->seconds - self->born, left = 1 - age / self->lifetime;
    if (age < 0 || left <= 0)
        return;
    pixel at = camera_figure_pixel(now->eye, self->origin);
    at.x += nearest_int(self->velocity.x * age);
    at.y += nearest_int((self->velocity.y + self->gravity * age / 2) * age);
    SDL_Color colour = faded(self->colour, 3 * left);
    if (self->ripple.x > 0) {
        double grown = 1 - left * left;
        paint_ring(now->renderer, camera_pixel(now->eye, self->origin),
                   (point){self->ripple.x * grown, self->ripple.y * grown},
                   faded(self->colour, 0.5 * left));
    } else if (self->sprite) {
        draw_sprite(self, now, at, age);
    } else if (self->text[0]) {
        font_draw_centred(now->letters, (pixel){at.x, at.y - GLYPH_HEIGHT}, colour, self->text);
    } else {
        int size = left > 0.5 ? 2 : 1;
        paint_rect(now->renderer, (SDL_Rect){at.x, at.y, size, size}, colour);
    }
}

static void draw_wound(const moment *now, double strength)
{
    int width = now->eye->width, height = now->eye->height;
    SDL_Color colour = faded(RED, 0.1 * strength);
    for (int edge = 3; edge <= 24; edge *= 2) {
        paint_rect(now->renderer, (SDL_Rect){0, 0, width, edge}, colour);
        paint_rect(now->renderer, (SDL_Rect){0, height - edge, width, edge}, colour);
        paint_rect(now->renderer, (SDL_Rect){0, edge, edge, height - 2 * edge}, colour);
        paint_rect(now->renderer, (SDL_Rect){width - edge, edge, edge, height - 2 * edge}, colour);
    }
}

void effects_draw(const effects *self, const moment *now)
{
    size_t oldest = self->spawned > MOST_PARTICLES ? self->spawned - MOST_PARTICLES : 0;
    for (size_t i = oldest; i < self->spawned; i++)
        draw_particle(&self->particles[i % MOST_PARTICLES], now);
    if (self->wounded_until > fmax(now->seconds, 0))
        draw_wound(now, (self->wounded_until - now->seconds) / WOUND_SECONDS);
}
