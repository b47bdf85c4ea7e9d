/* The skirmish with every behaviour hard-coded in C, on one thread: what the work costs with no
 * scripting and no generality.   cc -O2 native.c -lm -o native && ./native MOBS [TICKS] */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CELL 8
#define HALF 0.3
#define SPEED 0.23

typedef struct {
    double p[3], v[3], want_x, want_z, height;
    float yaw;
    int health, immune, life, target, target_life, unseen, timer, step, last_seen, stroll;
    bool on_ground, walking, attacking;
} Mob;

typedef struct {
    double p[3], v[3], aim[3];
    int owner, age;
} Fireball;

static int count, side, cells, fireball_count;
static Mob *mobs;
static Fireball *fireballs;
static uint8_t *pillar;
static int *cell_start, *cell_items;
static long hits, shots, deaths;
static uint64_t rng = 88172645463325252u;

static double random01(void)
{
    rng ^= rng << 13, rng ^= rng >> 7, rng ^= rng << 17;
    return (double)(rng >> 11) / 9007199254740992.0;
}

static int ifloor(double x)
{
    return (int)x - (x < (int)x);
}

static bool solid(int x, int y, int z)
{
    if (y < 0 || x < 0 || z < 0 || x >= side || z >= side)
        return true;
    return y < 3 && pillar[z * side + x];
}

/* Share of the segment a -> a + d that is free of blocks. */
static double cast(const double *a, const double *d)
{
    int c[3], step[3];
    double next[3], delta[3];
    for (int k = 0; k < 3; k++) {
        c[k] = ifloor(a[k]), step[k] = d[k] > 0 ? 1 : -1;
        delta[k] = d[k] != 0 ? 1 / fabs(d[k]) : 1e30;
        next[k] = d[k] != 0 ? (d[k] > 0 ? c[k] + 1 - a[k] : a[k] - c[k]) * delta[k] : 1e30;
    }
    for (;;) {
        int k = next[0] < next[1] ? (next[0] < next[2] ? 0 : 2) : (next[1] < next[2] ? 1 : 2);
        if (next[k] >= 1)
            return 1;
        c[k] += step[k];
        if (solid(c[0], c[1], c[2]))
            return next[k];
        next[k] += delta[k];
    }
}

static bool sees(const Mob *a, const Mob *b)
{
    double eye[3] = {a->p[0], a->p[1] + 0.85 * a->height, a->p[2]};
    double d[3] = {b->p[0] - eye[0], b->p[1] + 0.85 * b->height - eye[1], b->p[2] - eye[2]};
    return cast(eye, d) == 1;
}

static double distance_sq(const Mob *a, const Mob *b)
{
    double x = a->p[0] - b->p[0], y = a->p[1] - b->p[1], z = a->p[2] - b->p[2];
    return x * x + y * y + z * z;
}

static int cell_of(double x)
{
    int c = (int)(x / CELL);
    return c < 0 ? 0 : c >= cells ? cells - 1 : c;
}

static void build_grid(void)
{
    memset(cell_start, 0, sizeof(int) * ((size_t)cells * (size_t)cells + 2));
    for (int i = 0; i < count; i++)
        cell_start[cell_of(mobs[i].p[2]) * cells + cell_of(mobs[i].p[0]) + 2]++;
    for (int c = 0; c < cells * cells; c++)
        cell_start[c + 2] += cell_start[c + 1];
    for (int i = 0; i < count; i++)
        cell_items[cell_start[cell_of(mobs[i].p[2]) * cells + cell_of(mobs[i].p[0]) + 1]++] = i;
}

#define EACH_NEAR(j, p, r)                                                             \
    for (int z_ = cell_of((p)[2] - (r)), z1_ = cell_of((p)[2] + (r)); z_ <= z1_; z_++) \
        for (int k_ = cell_start[z_ * cells + cell_of((p)[0] - (r))],                  \
                 k1_ = cell_start[z_ * cells + cell_of((p)[0] + (r)) + 1], j;          \
             k_ < k1_ && ((j) = cell_items[k_], true); k_++)

static int nearest_enemy(int i)
{
    int best = -1;
    double best_sq = 256;
    EACH_NEAR(j, mobs[i].p, 16)
    {
        if (!((i ^ j) & 1) || mobs[j].health <= 0)
            continue;
        double sq = distance_sq(&mobs[i], &mobs[j]);
        if (sq < best_sq)
            best = j, best_sq = sq;
    }
    return best;
}

static void spawn(int i)
{
    int x, z;
    do
        x = (int)(random01() * side), z = (int)(random01() * side);
    while (pillar[z * side + x]);
    mobs[i] = (Mob){.p = {x + 0.5, 0, z + 0.5},
                    .height = i & 1 ? 1.95 : 1.8,
                    .health = 20,
                    .life = mobs[i].life + 1,
                    .target = -1,
                    .on_ground = true};
}

static void hurt(Mob *m, int damage, const double *from)
{
    if (m->immune > 0 || m->health <= 0)
        return;
    m->health -= damage, m->immune = 10, hits++;
    double x = m->p[0] - from[0], z = m->p[2] - from[2], length = sqrt(x * x + z * z);
    if (length < 0.01)
        x = length = 1, z = 0;
    m->v[0] = m->v[0] / 2 + 0.4 * x / length, m->v[2] = m->v[2] / 2 + 0.4 * z / length;
    if (m->on_ground)
        m->v[1] = fmin(0.4, m->v[1] / 2 + 0.4);
}

static void walk_to(Mob *m, double x, double z)
{
    m->want_x = x, m->want_z = z, m->walking = true;
}

static void look_at(Mob *m, const Mob *t)
{
    m->yaw = atan2f((float)(t->p[2] - m->p[2]), (float)(t->p[0] - m->p[0]));
}

static void shoot(int i, const Mob *t, double sq)
{
    const Mob *m = &mobs[i];
    double spread = 2.297 * 0.5 * sqrt(sqrt(sq));
    double x = t->p[0] - m->p[0] + spread * (random01() - random01());
    double y = t->p[1] + t->height / 2 - m->p[1] - m->height / 2;
    double z = t->p[2] - m->p[2] + spread * (random01() - random01());
    double scale = 0.1 / sqrt(x * x + y * y + z * z);
    fireballs[fireball_count++] = (Fireball){.p = {m->p[0], m->p[1] + m->height / 2 + 0.5, m->p[2]},
                                             .aim = {x * scale, y * scale, z * scale},
                                             .owner = i};
    shots++;
}

static void blaze_attack(int i, Mob *m, Mob *t)
{
    m->timer--;
    bool visible = sees(m, t);
    m->last_seen = visible ? 0 : m->last_seen + 1;
    double sq = distance_sq(m, t);
    if (sq < 4) {
        if (!visible)
            return;
        if (m->timer <= 0)
            m->timer = 20, hurt(t, 6, m->p);
        walk_to(m, t->p[0], t->p[2]);
    } else if (sq < 256 && visible) {
        if (m->timer <= 0) {
            m->step = (m->step + 1) % 5;
            m->timer = m->step == 1 ? 60 : m->step == 0 ? 100 : 6;
            if (m->step > 1)
                shoot(i, t, sq);
        }
        look_at(m, t);
    } else if (m->last_seen < 5) {
        walk_to(m, t->p[0], t->p[2]);
    }
}

static void zombie_attack(Mob *m, Mob *t)
{
    look_at(m, t);
    walk_to(m, t->p[0], t->p[2]);
    if (--m->timer <= 0 && distance_sq(m, t) < 2.04 && sees(m, t))
        m->timer = 20, hurt(t, 3, m->p);
}

static Mob *living_target(const Mob *m)
{
    Mob *t = m->target < 0 ? NULL : &mobs[m->target];
    return t && t->life == m->target_life && t->health > 0 ? t : NULL;
}

static void choose_target(int i, Mob *m)
{
    Mob *t = living_target(m);
    if (t)
        m->unseen = sees(m, t) ? 0 : m->unseen + 1;
    if (!t || m->unseen >= 30 || distance_sq(m, t) > 256)
        m->target = -1;
    if (m->target >= 0 || random01() >= 0.2)
        return;
    int j = nearest_enemy(i);
    if (j >= 0 && sees(m, &mobs[j]))
        m->target = j, m->target_life = mobs[j].life, m->unseen = 0;
}

static void think(int i, int tick)
{
    Mob *m = &mobs[i];
    if ((tick + i / 2) & 1) {
        choose_target(i, m);
        if (m->target >= 0 && !m->attacking)
            m->step = m->last_seen = m->stroll = 0;
        m->attacking = m->target >= 0;
        if (!m->attacking && m->stroll <= 0 && random01() < 1 / 60.0) {
            m->stroll = 60;
            walk_to(m, m->p[0] + random01() * 20 - 10, m->p[2] + random01() * 20 - 10);
        }
    }
    Mob *t = living_target(m);
    if (m->attacking && t) {
        if (i & 1)
            zombie_attack(m, t);
        else
            blaze_attack(i, m, t);
    } else if (m->stroll > 0) {
        double x = m->want_x - m->p[0], z = m->want_z - m->p[2];
        m->stroll = x * x + z * z < 1 ? 0 : m->stroll - 1;
        m->walking = true;
    }
}

/* Moves the box along one axis, stopping at the first block; says whether it was stopped. */
static bool slide(Mob *m, int k)
{
    double d = m->v[k], e = 1e-7;
    double lo[3] = {m->p[0] - HALF, m->p[1], m->p[2] - HALF};
    double hi[3] = {m->p[0] + HALF, m->p[1] + m->height, m->p[2] + HALF};
    int step = d > 0 ? 1 : -1, a = (k + 1) % 3, b = (k + 2) % 3, c[3];
    double face = d > 0 ? hi[k] : lo[k];
    for (c[k] = ifloor(face - step * e) + step; c[k] * step <= ifloor(face + d) * step;
         c[k] += step)
        for (c[a] = ifloor(lo[a] + e); c[a] <= ifloor(hi[a] - e); c[a]++)
            for (c[b] = ifloor(lo[b] + e); c[b] <= ifloor(hi[b] - e); c[b]++)
                if (solid(c[0], c[1], c[2])) {
                    m->p[k] += c[k] + (d < 0) - face, m->v[k] = 0;
                    return true;
                }
    m->p[k] += d;
    return false;
}

static void move(Mob *m)
{
    double x = m->want_x - m->p[0], z = m->want_z - m->p[2], sq = x * x + z * z;
    if (m->walking && sq > 1e-6) {
        double gain = 0.98 * SPEED * (m->on_ground ? SPEED : 0.02) / sqrt(sq);
        m->v[0] += x * gain, m->v[2] += z * gain;
    }
    double drag = m->on_ground ? 0.546 : 0.91;
    bool falling = m->v[1] <= 0;
    m->on_ground = slide(m, 1) && falling;
    for (int k = 0; k < 3; k += 2) {
        if (fabs(m->v[k]) < 0.003)
            m->v[k] = 0;
        else
            slide(m, k), m->v[k] *= drag;
    }
    m->v[1] = (m->v[1] - 0.08) * 0.98;
    m->walking = false, m->immune--;
}

static void push(int i, Mob *m)
{
    EACH_NEAR(j, m->p, 2 * HALF)
    {
        double x = m->p[0] - mobs[j].p[0], z = m->p[2] - mobs[j].p[2], far = fmax(fabs(x), fabs(z));
        if (j == i || far >= 2 * HALF || far < 0.01)
            continue;
        m->v[0] += 0.05 * x / sqrt(far), m->v[2] += 0.05 * z / sqrt(far);
    }
}

/* Share of this tick's flight at which the fireball enters the mob's grown box, or 2. */
static double entry(const Fireball *f, const Mob *m)
{
    double in = 0, out = 1;
    for (int k = 0; k < 3; k++) {
        double lo = m->p[k] - (k == 1 ? 0 : HALF) - 0.3,
               hi = m->p[k] + (k == 1 ? m->height : HALF) + 0.3;
        double a = (lo - f->p[k]) / f->v[k], b = (hi - f->p[k]) / f->v[k];
        in = fmax(in, fmin(a, b)), out = fmin(out, fmax(a, b));
    }
    return in <= out ? in : 2;
}

static bool fly(Fireball *f)
{
    double reach = cast(f->p, f->v);
    int victim = -1;
    EACH_NEAR(j, f->p, 2.6)
    {
        double t = j == f->owner ? 2 : entry(f, &mobs[j]);
        if (t < reach)
            reach = t, victim = j;
    }
    if (victim >= 0)
        hurt(&mobs[victim], 5, f->p);
    for (int k = 0; k < 3; k++)
        f->p[k] += f->v[k], f->v[k] = (f->v[k] + f->aim[k]) * 0.95;
    return reach == 1 && ++f->age < 100;
}

static void simulate(void)
{
    for (int i = 0; i < count; i++)
        move(&mobs[i]);
    build_grid();
    for (int i = 0; i < count; i++)
        push(i, &mobs[i]);
    for (int i = fireball_count - 1; i >= 0; i--)
        if (!fly(&fireballs[i]))
            fireballs[i] = fireballs[--fireball_count];
}

static void step(int tick)
{
    for (int i = 0; i < count; i++)
        think(i, tick);
    simulate();
    for (int i = 0; i < count; i++)
        if (mobs[i].health <= 0)
            deaths++, spawn(i);
}

static double now(void)
{
    struct timespec t;
    timespec_get(&t, TIME_UTC);
    return (double)t.tv_sec * 1e9 + (double)t.tv_nsec;
}

int main(int argc, char **argv)
{
    count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000;
    int ticks = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 400;
    side = (int)ceil(8 * sqrt(count)), cells = side / CELL + 1;
    mobs = calloc((size_t)count, sizeof *mobs);
    fireballs = calloc((size_t)count * 9, sizeof *fireballs);
    pillar = calloc((size_t)side, (size_t)side);
    cell_start = calloc(((size_t)cells * (size_t)cells + 2), sizeof(int));
    cell_items = calloc((size_t)count, sizeof(int));
    for (long z = 0; z < side; z++)
        for (long x = 0; x < side; x++)
            pillar[z * side + x] = !x || !z || x == side - 1 || z == side - 1 ||
                                   (x * 7919 + z * 104729 + x * z) % 50 == 0;
    for (int i = 0; i < count; i++)
        spawn(i);
    build_grid();

    for (int t = 0; t < 400; t++)
        step(t);
    hits = shots = deaths = 0;
    double start = now(), work = (double)count * ticks;
    for (int t = 0; t < ticks; t++)
        step(t);
    printf("mobs=%d ticks=%d ns_per_mob_tick=%.1f hits=%.2f fireballs=%.2f deaths=%.2f\n", count,
           ticks, (now() - start) / work, 1000 * (double)hits / work, 1000 * (double)shots / work,
           1000 * (double)deaths / work);
}
