#include "nav/draft.h"

// In cells.
#define DEAREST_TOLL 1000.0
/// A mob that is already where it must not be may cross more of the same, but by the shortest way.
#define TRESPASS_TOLL 64.0

enum { ISLAND_BULK = 88, LANDING_BULK = 24 };
enum { LEAST_BULK = 4096 }; ///< Even an empty cluster takes time to build.

// The key of a link that crosses the cluster's edge. Those with one key make one portal.
#define ENTRANCE_ONLY MW_BIT(63)
#define EXIT_ONLY MW_BIT(62)

void mw_workshop_free(mw_memory *memory, mw_workshop *workshop)
{
    MW_RELEASE(memory, workshop->stances);
    MW_RELEASE(memory, workshop->nodes);
    MW_RELEASE(memory, workshop->links);
    MW_RELEASE(memory, workshop->numbers);
    MW_RELEASE(memory, workshop->crossings);
    MW_RELEASE(memory, workshop->chutes);
}

mw_cell_box mw_clusters_touched(const mw_build *build, int shift, mw_cell_box cells)
{
    // A tall block reaches into the cell above, and a ladder's top depends on the cell above it.
    int margin = mw_draft_margin(build), wide = (int)build->x.span, deep = (int)build->z.span;
    double under = build->reach + 3, over = build->reach + build->height + mw_headroom(build) + 1;
    return (mw_cell_box){{(cells.min[0] - margin - wide + 1) >> shift,
                          mw_cluster_level(cells.min[1] - over),
                          (cells.min[2] - margin - deep + 1) >> shift},
                         {(cells.max[0] + margin) >> shift, mw_cluster_level(cells.max[1] + under),
                          (cells.max[2] + margin) >> shift}};
}

// How much of each thing a cluster holds, beyond what it counts itself.
typedef struct tally {
    mw_cluster cluster;
    size_t outside, links;
} tally;

static mw_draft_link outward(const mw_draft_node *nodes, mw_draft_link link)
{
    if (nodes[link.a].home == MW_INSIDE)
        return link;
    return (mw_draft_link){link.b, link.a, link.length, link.back, link.way};
}

// Numbers the spots outside, and lists the links that join islands or cross the edge.
static bool sort_links(mw_memory *memory, mw_workshop *shop, tally *t)
{
    mw_draft_node *nodes = shop->nodes.items;
    const mw_stance *stances = shop->stances.items;
    shop->crossings.count = shop->chutes.count = 0;
    for (size_t i = 0; i < shop->links.count; i++) {
        mw_draft_link link = shop->links.items[i];
        if (MW_LIKELY(nodes[link.a].home == nodes[link.b].home && link.way && link.back))
            continue;
        link = shop->links.items[i] = outward(nodes, link);
        uint64_t a = (uint64_t)mw_draft_leader(nodes, link.a);
        uint64_t b = (uint64_t)mw_draft_leader(nodes, link.b);
        if (nodes[link.b].home == MW_INSIDE) {
            if (a != b &&
                !mw_keyed_push(memory, &shop->chutes, link.way ? a << 32 | b : b << 32 | a, 0))
                return false;
            continue;
        }
        if (nodes[link.b].number == MW_UNNUMBERED)
            nodes[link.b].number = (int32_t)(t->cluster.node_count + t->outside++);
        mw_spot from = stances[link.a].spot, to = stances[link.b].spot;
        uint64_t key = (link.way ? 0 : ENTRANCE_ONLY) | (link.back ? 0 : EXIT_ONLY) | a << 24 | b;
        // A diagonal leads nowhere that two straight moves do not.
        if ((from.x == to.x || from.z == to.z) && !mw_keyed_push(memory, &shop->crossings, key, i))
            return false;
    }
    mw_sort(&shop->crossings);
    mw_sort(&shop->chutes);
    return true;
}

static bool begins_group(const mw_keyed_array *sorted, size_t index)
{
    return index == 0 || sorted->items[index].key != sorted->items[index - 1].key;
}

static bool count_parts(mw_memory *memory, mw_workshop *shop, tally *t)
{
    mw_cluster *cluster = &t->cluster;
    for (size_t i = 0; i < shop->nodes.count; i++) {
        mw_draft_node *node = &shop->nodes.items[i];
        if (node->home == MW_INSIDE) {
            node->number = (int32_t)cluster->node_count++;
            cluster->island_count += node->leader == (int32_t)i;
            t->links += node->links;
        }
    }
    if (!sort_links(memory, shop, t))
        return false;
    for (size_t i = 0; i < shop->chutes.count; i++)
        cluster->chute_count += begins_group(&shop->chutes, i);
    for (size_t i = 0; i < shop->crossings.count; i++) {
        bool is_new = begins_group(&shop->crossings, i);
        cluster->portal_count += is_new;
        cluster->exit_count += is_new && !(shop->crossings.items[i].key & ENTRANCE_ONLY);
    }
    return true;
}

static mw_cluster *allocate(mw_memory *memory, const tally *t)
{
    const mw_cluster *counts = &t->cluster;
    size_t cost_count = (size_t)counts->node_count * counts->exit_count;
    size_t sizes[] = {sizeof(mw_cluster),
                      (counts->node_count + 1) * sizeof(mw_node),
                      t->outside * sizeof(mw_spot),
                      counts->island_count * sizeof(mw_island),
                      counts->exit_count * sizeof(mw_landing),
                      t->links * sizeof(mw_link),
                      counts->portal_count * sizeof(mw_portal),
                      counts->chute_count * sizeof(mw_chute),
                      cost_count * sizeof(uint16_t),
                      (MW_BIT(2 * counts->shift) + 1) * sizeof(uint16_t)};
    size_t ends[MW_COUNT(sizes)], bytes = 0;
    for (size_t i = 0; i < MW_COUNT(sizes); i++)
        ends[i] = bytes += sizes[i];
    char *block = mw_resize(memory, NULL, 0, bytes);
    if (!block)
        return NULL;
    mw_cluster *cluster = (void *)block;
    *cluster = *counts;
    cluster->bytes = bytes;
    cluster->bulk = bytes - sizes[0] - sizes[3] - sizes[4] + counts->island_count * ISLAND_BULK +
                    counts->exit_count * LANDING_BULK + LEAST_BULK;
    cluster->nodes = (void *)(block + ends[0]);
    cluster->outside = (void *)(block + ends[1]);
    cluster->islands = memset(block + ends[2], 0, sizes[3]);
    cluster->landings = memset(block + ends[3], 0, sizes[4]);
    cluster->links = (void *)(block + ends[4]);
    cluster->portals = (void *)(block + ends[5]);
    cluster->chutes = (void *)(block + ends[6]);
    cluster->costs = memset(block + ends[7], 0xff, sizes[8]);
    cluster->columns = (void *)(block + ends[8]);
    return cluster;
}

// Leaves in each draft node's `links` where its next link goes.
static void copy_nodes(mw_workshop *shop, mw_cluster *cluster)
{
    mw_draft_node *drafts = shop->nodes.items;
    uint32_t links = 0;
    uint16_t islands = 0;
    size_t column = 0;
    for (int32_t i = 0; i < (int32_t)shop->nodes.count; i++) {
        const mw_stance *stance = &shop->stances.items[i];
        int32_t number = drafts[i].number;
        if (drafts[i].home != MW_INSIDE) {
            if (number != MW_UNNUMBERED)
                cluster->outside[(uint32_t)number - cluster->node_count] = stance->spot;
            continue;
        }
        int32_t leader = mw_draft_leader(drafts, i); // It is the first of its island.
        double toll = isinf(stance->toll) ? TRESPASS_TOLL : mw_min(stance->toll, DEAREST_TOLL);
        int x = stance->spot.x - cluster->corner[0], z = stance->spot.z - cluster->corner[2];
        cluster->nodes[number] =
            (mw_node){stance->spot.y,
                      stance->toll,
                      links,
                      (uint16_t)(toll * MW_COST_OF_CELL + 0.5),
                      leader == i ? islands++ : cluster->nodes[drafts[leader].number].island,
                      (uint8_t)x,
                      (uint8_t)z,
                      stance->support};
        links += drafts[i].links;
        drafts[i].links = cluster->nodes[number].first_link;
        while (column <= (size_t)(z << cluster->shift | x))
            cluster->columns[column++] = (uint16_t)number;
    }
    while (column <= MW_BIT(2 * cluster->shift))
        cluster->columns[column++] = (uint16_t)cluster->node_count;
    cluster->nodes[cluster->node_count] = (mw_node){.first_link = links};
}

static void copy_links(mw_workshop *shop, mw_cluster *cluster)
{
    mw_draft_node *drafts = shop->nodes.items;
    for (size_t i = 0; i < shop->links.count; i++) {
        mw_draft_link link = shop->links.items[i];
        mw_draft_node *a = &drafts[link.a], *b = &drafts[link.b];
        cluster->links[a->links++] =
            (mw_link){(uint32_t)b->number, link.length, link.way, link.back};
        if (b->home == MW_INSIDE)
            cluster->links[b->links++] =
                (mw_link){(uint32_t)a->number, link.length, link.back, link.way};
    }
    mw_chute *chute = cluster->chutes;
    for (size_t i = 0; i < shop->chutes.count; i++) {
        uint64_t key = shop->chutes.items[i].key;
        if (begins_group(&shop->chutes, i))
            *chute++ = (mw_chute){cluster->nodes[drafts[key >> 32].number].island,
                                  cluster->nodes[drafts[(uint32_t)key].number].island};
    }
}

static mw_vec3 middle_of(const mw_workshop *shop, const mw_keyed *crossing)
{
    const mw_draft_link *link = &shop->links.items[crossing->value];
    mw_spot a = shop->stances.items[link->a].spot, b = shop->stances.items[link->b].spot;
    return (mw_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

// Of a group of crossings, the cheapest, and of those the one nearest to the middle.
static mw_portal choose_portal(const mw_workshop *shop, const mw_keyed *first, const mw_keyed *end)
{
    mw_vec3 sum = {0, 0, 0};
    for (const mw_keyed *crossing = first; crossing < end; crossing++)
        sum = mw_add(sum, middle_of(shop, crossing));
    double count = (double)(end - first), least_toll = INFINITY, least_offset = INFINITY;
    const mw_draft_link *best = &shop->links.items[first->value];
    for (const mw_keyed *crossing = first; crossing < end; crossing++) {
        const mw_draft_link *link = &shop->links.items[crossing->value];
        double toll = shop->stances.items[link->a].toll + shop->stances.items[link->b].toll;
        double offset = mw_distance_squared(mw_scale(middle_of(shop, crossing), count), sum);
        if (toll < least_toll || (toll == least_toll && offset < least_offset)) {
            least_toll = toll;
            least_offset = offset;
            best = link;
        }
    }
    const mw_draft_node *drafts = shop->nodes.items;
    return (mw_portal){(uint32_t)drafts[best->a].number,
                       {(uint32_t)drafts[best->b].number, best->length, best->way, best->back},
                       false};
}

mw_cluster *mw_cluster_build(mw_memory *memory, mw_workshop *workshop, const mw_gait *gait,
                             const int place[3])
{
    int shift = mw_cluster_shift(gait->kind), side = 1 << shift;
    tally t = {.cluster = {{place[0], place[1], place[2]},
                           {place[0] * side, place[1] * MW_CLUSTER_HEIGHT - MW_CLUSTER_HEIGHT / 2,
                            place[2] * side},
                           .shift = shift}};
    // Along a locked axis it is one footprint thick.
    mw_spot own = mw_spot_near(gait, gait->at);
    if (gait->locked_axes & MW_AXIS_X)
        t.cluster.corner[0] = own.x;
    if (gait->locked_axes & MW_AXIS_Z)
        t.cluster.corner[2] = own.z;
    mw_cluster *cluster = NULL;
    if (!mw_draft_cluster(memory, workshop, gait, t.cluster.corner) ||
        !count_parts(memory, workshop, &t) || !(cluster = allocate(memory, &t)))
        return NULL;
    copy_nodes(workshop, cluster);
    copy_links(workshop, cluster);
    const mw_keyed_array *crossings = &workshop->crossings;
    for (size_t first = 0, end = 1, portal = 0; first < crossings->count; end++) {
        if (end == crossings->count || begins_group(crossings, end)) {
            cluster->portals[portal++] =
                choose_portal(workshop, crossings->items + first, crossings->items + end);
            first = end;
        }
    }
    return cluster;
}

void mw_cluster_mark(mw_cluster *cluster, int mark, uint64_t stamp, bool backward)
{
    for (bool spread = true; spread;) {
        spread = false;
        for (uint32_t i = 0; i < cluster->chute_count; i++) {
            mw_chute chute = cluster->chutes[i];
            uint64_t *known = &cluster->islands[backward ? chute.to : chute.from].marks[mark];
            uint64_t *other = &cluster->islands[backward ? chute.from : chute.to].marks[mark];
            if (*known == stamp && *other != stamp) {
                *other = stamp;
                spread = true;
            }
        }
    }
}

// Nodes wait in a ring, and come round again if a cheaper way to them turns up. Where most moves
// cost alike few do, and this is quicker than keeping them in order.
bool mw_cluster_measure(mw_memory *memory, mw_workshop *workshop, mw_cluster *cluster,
                        uint32_t exit)
{
    uint32_t count = cluster->node_count, size = count + 1;
    if (!MW_RESERVE(memory, workshop->numbers, 3 * (size_t)size))
        return false;
    uint32_t *costs = memset(workshop->numbers.items, 0xff, size * sizeof *costs);
    uint32_t *waits = memset(costs + size, 0, size * sizeof *waits), *ring = waits + size;
    ring[0] = cluster->portals[exit].node;
    costs[ring[0]] = 0;
    for (uint32_t head = 0, tail = 1; head != tail; head = head == count ? 0 : head + 1) {
        const mw_node *node = &cluster->nodes[ring[head]];
        uint32_t here = costs[ring[head]];
        waits[ring[head]] = false;
        cluster->costs[(size_t)ring[head] * cluster->exit_count + exit] =
            (uint16_t)(here < MW_NO_COST ? here : MW_NO_COST - 1);
        const mw_link *end = cluster->links + node[1].first_link;
        for (const mw_link *link = cluster->links + node->first_link; link < end; link++) {
            uint32_t cost = here + node->cost + link->length;
            if (link->to >= count || cost >= costs[link->to] || !link->back)
                continue;
            costs[link->to] = cost;
            if (!waits[link->to]) {
                waits[link->to] = true;
                ring[tail] = link->to;
                tail = tail == count ? 0 : tail + 1;
            }
        }
    }
    cluster->portals[exit].measured = true;
    return true;
}
