// A robot mower. Its owner drives it round the lawn and round each flower bed, so the outlines are
// where its centre may go. It checks them, and then plans its lanes. Numbers are millimetres.

#include "board.h"
#include "edgesweep.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define SAY(text, ...) print(text "\n", (const int32_t[]){__VA_ARGS__})

enum { MOST_STRETCHES = 6, LANE_WIDTH = 400 };

// What one drive recorded. A garden's first is the lawn, and the rest are beds.
typedef struct {
    const es_point *points;
    size_t count;
} drive;

static const es_point lawn[] = {
    {0, 0},         {9000, -600},  {18000, 0},   {19500, 4000}, {18500, 9500}, {14000, 12500},
    {11000, 12000}, {10500, 8500}, {7000, 8500}, {6500, 12500}, {500, 11500},  {-800, 6000},
};
static const es_point roses[] = {{3000, 2500}, {6000, 2000}, {7000, 4200}, {5000, 5800}, {2600, 4800}};
static const es_point herbs[] = {
    {12000, 2500}, {16500, 2500}, {16500, 8000}, {14800, 8000}, {14800, 4300}, {12000, 4300},
};
static const es_point over_the_edge[] = {{17000, 5000}, {21000, 5000}, {19000, 7000}};
static const es_point on_the_patio[] = {{8000, 9500}, {9500, 9500}, {9000, 11000}};
static const es_point among_the_roses[] = {{4000, 3500}, {5000, 3500}, {4500, 4500}};
static const es_point there_and_back[] = {{9000, 1000}, {9500, 1500}, {10000, 2000}};

static bool is_ok(es_status status) {
    if (status != ES_OK) {
        print(es_status_name(status), NULL);
        print("\n", NULL);
    }
    return status == ES_OK;
}

// The rings do not cross, so any vertex that is not on `outer` tells where all of `inner` is.
static bool find_if_inside(const es_outline *inner, const es_outline *outer, bool *is_inside) {
    es_location where = ES_BOUNDARY;
    for (size_t i = 0; i < inner->vertex_count && where == ES_BOUNDARY; i++) {
        if (!is_ok(es_locate(&(es_shape)ES_POLYGON(outer), inner->vertices[i], &where))) return false;
    }
    *is_inside = where == ES_INSIDE;
    return true;
}

// Makes a ring of each drive, or says what is wrong.
static bool check(const drive drives[], size_t count, es_outline rings[]) {
    for (size_t i = 0; i < count; i++) {
        if (!is_ok(es_polygon_init(&rings[i], drives[i].points, drives[i].count))) return false;
    }
    es_edge_pair edges;
    if (!is_ok(es_self_intersection(&(es_shape)ES_REGION(rings, count), &edges))) return false;
    if (edges.a != ES_NO_EDGE) {
        SAY("edges % and % cross", edges.a, edges.b);
        return false;
    }
    for (size_t bed = 1; bed < count; bed++) {
        for (size_t other = 0; other < count; other++) {
            bool is_inside = false;
            if (other != bed && !find_if_inside(&rings[bed], &rings[other], &is_inside)) return false;
            if (other == 0 && !is_inside) {
                SAY("bed % is off the lawn", bed);
                return false;
            } else if (other != 0 && is_inside) {
                SAY("bed % is in bed %", bed, other);
                return false;
            }
        }
    }
    return true;
}

// Lanes run east and west in turn. Each stretch of one is all on the grass.
static bool plan(const es_outline rings[], size_t ring_count) {
    const es_shape grass = ES_REGION(rings, ring_count);
    const es_aabb bounds = rings[0].bounds;
    int32_t from = bounds.min.x, to = bounds.max.x, length = 0;
    for (int32_t y = bounds.min.y + LANE_WIDTH / 2; y < bounds.max.y; y += LANE_WIDTH) {
        const es_segment lane = {{from, y}, {to, y}};
        es_stretch stretches[MOST_STRETCHES];
        size_t count;
        if (!is_ok(es_clip(&grass, &lane, stretches, MOST_STRETCHES, &count))) return false;
        for (const es_stretch *it = stretches; it < stretches + count; it++) {
            const es_point start = it->start.point, end = it->end.point;
            if (!it->start.has_point || !it->end.has_point || start.x == end.x) continue;
            SAY("mow from % % to % %", start.x, start.y, end.x, end.y);
            length += from < to ? end.x - start.x : start.x - end.x;
        }
        from = lane.end.x, to = lane.start.x;
    }
    SAY("% m to mow", length / 1000);
    return true;
}

int main(void) {
#define DRIVE(points) {points, COUNT(points)}
    static const drive gardens[][3] = {
        {DRIVE(lawn), DRIVE(roses), DRIVE(there_and_back)},
        {DRIVE(lawn), DRIVE(roses), DRIVE(over_the_edge)},
        {DRIVE(lawn), DRIVE(roses), DRIVE(on_the_patio)},
        {DRIVE(lawn), DRIVE(roses), DRIVE(among_the_roses)},
        {DRIVE(lawn), DRIVE(roses), DRIVE(herbs)},
    };
    es_outline rings[COUNT(*gardens)];
    for (size_t i = 0; i < COUNT(gardens); i++) {
        print("garden %: ", &(int32_t){i + 1});
        if (check(gardens[i], COUNT(rings), rings)) {
            print("good\n", NULL);
            return !plan(rings, COUNT(rings));
        }
    }
    return 1;
}
