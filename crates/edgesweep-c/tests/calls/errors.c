// Gives every call each kind of bad argument in each place. It must name the fault, and store nothing.

#include "check.h"

typedef struct {
    const void *argument;
    es_status status;
} fault;

static const es_point corners[] = {{0, 0}, {9, 0}, {0, 9}};
static es_outline polygon, polyline, blank;
static const uint8_t cell[] = {1};

static const fault null_pointers[] = {{NULL, ES_NULL_POINTER}};
static const fault bad_boxes[] = {{NULL, ES_NULL_POINTER}, {&(es_aabb){{0, 1}, {9, 0}}, ES_NEGATIVE_LENGTH}};
static const fault bad_circles[] = {
    {NULL, ES_NULL_POINTER},
    {&(es_circle){{0, 0}, -1}, ES_NEGATIVE_RADIUS},
    {&(es_circle){{INT32_MIN, 0}, 1}, ES_OUT_OF_RANGE},
};
static const fault bad_polygons[] = {{NULL, ES_NULL_POINTER}, {&blank, ES_CORRUPT_OUTLINE}, {&polyline, ES_NOT_SOLID}};
static const fault bad_shapes[] = {
    {NULL, ES_NULL_POINTER},
    {&(es_shape){0}, ES_BAD_KIND},
    {&(es_shape){.kind = ES_KIND_REGION + 1}, ES_BAD_KIND},
    {&(es_shape){.kind = 0x100 | ES_KIND_AABB}, ES_BAD_KIND},
    {SHAPE(ES_AABB(1, 0, 0, 9)), ES_NEGATIVE_LENGTH},
    {SHAPE(ES_CIRCLE(0, 0, -1)), ES_NEGATIVE_RADIUS},
    {SHAPE(ES_CAPSULE(0, 0, 0, INT32_MAX, 1)), ES_OUT_OF_RANGE},
    {SHAPE(ES_POLYGON(NULL)), ES_NULL_POINTER},
    {SHAPE(ES_POLYGON(&blank)), ES_CORRUPT_OUTLINE},
    {SHAPE(ES_POLYGON(&polyline)), ES_NOT_SOLID},
    {&(es_shape){.kind = ES_KIND_POLYGON, .outlines = &polygon}, ES_BAD_LENGTH},
    {&(es_shape){ES_KIND_POLYGON, {INT32_MAX, 0}, {0, 0}, 0, &polygon, 1}, ES_OUT_OF_RANGE},
    {SHAPE(ES_REGION(NULL, 2)), ES_NULL_POINTER},
    {SHAPE(ES_REGION(&polygon, 0)), ES_TOO_FEW_VERTICES},
    {SHAPE(ES_REGION(&polygon, SIZE_MAX)), ES_BAD_LENGTH},
    {SHAPE(ES_REGION(&polyline, 1)), ES_NOT_SOLID},
};

// One cell, which every query below comes to.
#define MAP_OF(...) (&(es_level){.maps = &(es_tile_map){__VA_ARGS__}, .map_count = 1})
#define ENTRIES .entries = cell, .entry_size = 1
#define ONE_CELL .columns = 1, .rows = 1, .cell_size = {16, 16}
#define TILE(...) MAP_OF(ENTRIES, ONE_CELL, .tiles = (es_tile[]){{0}, {__VA_ARGS__}}, .tile_count = 2)
#define OBSTACLE(...) (&(es_level){.obstacles = &(es_obstacle){__VA_ARGS__}, .obstacle_count = 1})

static const fault bad_levels[] = {
    {NULL, ES_NULL_POINTER},
    {&(es_level){.flags = 1}, ES_UNKNOWN_FLAG},
    {&(es_level){.map_count = 1}, ES_NULL_POINTER},
    {&(es_level){.obstacle_count = 1}, ES_NULL_POINTER},
    {&(es_level){.obstacles = &(es_obstacle){.id = 1}, .obstacle_count = SIZE_MAX}, ES_BAD_LENGTH},
    {OBSTACLE(.id = 1), ES_BAD_KIND},
    {OBSTACLE(.shape = ES_POLYGON(&blank)), ES_CORRUPT_OUTLINE},
    {OBSTACLE(.shape = ES_AABB(0, 0, 9, 9), .flags = 1u << 31), ES_UNKNOWN_FLAG},
    {MAP_OF(.entry_size = 1, ONE_CELL), ES_NULL_POINTER},
    {MAP_OF(.entries = cell, .entry_size = 4, ONE_CELL), ES_BAD_LENGTH},
    {MAP_OF(ENTRIES, .rows = 1, .cell_size = {16, 16}), ES_BAD_LENGTH},
    {MAP_OF(ENTRIES, .columns = 65536, .rows = 65536, .cell_size = {1, 1}), ES_BAD_LENGTH},
    {MAP_OF(ENTRIES, .columns = 1, .rows = 1, .cell_size = {16, 0}), ES_EMPTY_CELL},
    {MAP_OF(ENTRIES, .columns = 1, .rows = 1, .cell_size = {INT32_MIN, 16}), ES_EMPTY_CELL},
    {MAP_OF(ENTRIES, ONE_CELL, .origin = {INT32_MAX - 15, 0}), ES_OUT_OF_RANGE},
    {MAP_OF(ENTRIES, ONE_CELL, .reach = {{1, 0}, {0, 0}}), ES_NEGATIVE_LENGTH},
    {MAP_OF(ENTRIES, ONE_CELL, .tile_count = 2), ES_NULL_POINTER},
    {MAP_OF(ENTRIES, ONE_CELL, .flags = ES_SENSOR), ES_UNKNOWN_FLAG},
    {TILE(.flags = ES_SOLID | ES_SOLID_OUTSIDE), ES_UNKNOWN_FLAG},
    {TILE(.shape_count = 1), ES_NULL_POINTER},
    {TILE(.shapes = &(es_shape){0}, .shape_count = 1), ES_BAD_KIND},
    {TILE(.shapes = SHAPE(ES_AABB(0, 0, 17, 9)), .shape_count = 1), ES_TILE_OVERHANGS},
};
static const fault bad_rules[] = {{NULL, ES_NULL_POINTER}, {&(es_slide_rules){.flags = 1u << 31}, ES_UNKNOWN_FLAG}};
static const fault bad_sets[] = {
    {NULL, ES_NULL_POINTER},
    {&(es_edge_set){.segment_count = 1}, ES_NULL_POINTER},
    {&(es_edge_set){.shape = SHAPE(ES_POINT(0, 0))}, ES_BAD_KIND},
};

// All that a call may write to.
static struct {
    bool yes;
    int32_t number;
    es_location where;
    size_t count;
    es_aabb box;
    es_shape shape;
    es_outline outline;
    es_segment segment;
    es_intersection intersection;
    es_closest closest;
    es_vector vector;
    es_hit hit;
    es_nearest nearest;
    es_slide slide;
    es_edge_pair pair;
    es_handle handle;
    es_broad_phase broad;
} out;

// A call is made once for each fault of each argument, and last with none.
static size_t turn, faults_seen;
static es_status expected;

static void *spoil(const void *good, const fault *faults, size_t count) {
    size_t place = turn - faults_seen;
    faults_seen += count;
    if (place >= count) return (void *)good;
    expected = faults[place].status;
    return (void *)faults[place].argument;
}

static size_t spoil_length(size_t good) {
    return spoil(&good, &(fault){NULL, ES_BAD_LENGTH}, 1) ? good : SIZE_MAX;
}

#define OR(faults, good) spoil(good, faults, COUNT(faults))
#define P(good) OR(null_pointers, good)
#define OUT(field) P(&out.field)
#define LIST(items) P(items), spoil_length(COUNT(items))
#define ANY OR(bad_shapes, SHAPE(ES_POLYGON(&polygon)))
#define POLYGON OR(bad_polygons, &polygon)
#define BOX OR(bad_boxes, (&(es_aabb){{1, 1}, {5, 5}}))
#define CIRCLE OR(bad_circles, (&(es_circle){{1, 1}, 5}))
#define LINE P((&(es_segment){{1, 1}, {5, 5}}))
#define EDGES OR(bad_sets, &(es_edge_set){.shape = SHAPE(ES_POLYGON(&polygon))})
// What is reserved is not read until a flag says so, which is how options can be added.
#define LEVEL OR(bad_levels, (&(es_level){.reserved = {1, 2, 3, 4}}))
#define RULES OR(bad_rules, (&(es_slide_rules){.reserved = {1, 2, 3, 4, 5, 6, 7}}))

#define TRY(call) \
    for (turn = 0, expected = ES_OTHER; expected != ES_OK; turn++) { \
        char before[sizeof out]; \
        memcpy(before, &out, sizeof out); \
        faults_seen = 0, expected = ES_OK; \
        es_status status = call; \
        check_status(status, expected, #call, __FILE__, __LINE__); \
        CHECK(status == ES_OK || memcmp(before, &out, sizeof out) == 0); \
    }

static const es_point at = {1, 1};
static const es_vector by = {3, 2};

static void shapes(void) {
    static es_aabb boxes[2];
    TRY(es_polyline_init(OUT(outline), LIST(corners), true))
    TRY(es_polygon_init(OUT(outline), LIST(corners)))
    TRY(es_outline_index(OUT(outline), LIST(boxes)))
    TRY(es_outline_translate(OUT(outline), by))
    GIVES(ES_CORRUPT_OUTLINE, es_outline_index(&blank, boxes, 2));
    GIVES(ES_CORRUPT_OUTLINE, es_outline_translate(&blank, by));
    GIVES(ES_BAD_KIND, es_translate(&out.shape, by));
    out.shape = (es_shape)ES_POINT(0, 0);
    TRY(es_translate(OUT(shape), by))
    TRY(es_bounds(ANY, OUT(box)))
    TRY(es_verify(ANY))
}

static void pairs(void) {
    es_manifold manifolds[1];
    TRY(es_segment_orientation(LINE, at, OUT(number)))
    TRY(es_intersects_segments(LINE, LINE, OUT(yes)))
    TRY(es_segment_crosses(LINE, LINE, OUT(yes)))
    TRY(es_segment_intersection(LINE, LINE, OUT(intersection)))
    TRY(es_segment_intersection_by(LINE, LINE, ES_METHOD_PROJECTION, OUT(intersection)))
    GIVES(ES_BAD_KIND, es_segment_intersection_by(&out.segment, &out.segment, 3, &out.intersection));
    TRY(es_intersects(ANY, ANY, OUT(yes)))
    TRY(es_intersects_polygons(POLYGON, POLYGON, OUT(yes)))
    TRY(es_overlaps(ANY, ANY, OUT(yes)))
    TRY(es_covers(ANY, ANY, OUT(yes)))
    TRY(es_locate(ANY, at, OUT(where)))
    TRY(es_within_distance(ANY, ANY, 1, OUT(yes)))
    TRY(es_closest_points(ANY, ANY, OUT(closest)))
    TRY(es_closest_points_point_polygon(at, POLYGON, OUT(closest)))
    TRY(es_signed_distance(ANY, at, OUT(closest)))
    TRY(es_push_out(ANY, ANY, OUT(vector)))
    TRY(es_push_out_aabbs(BOX, BOX, OUT(vector)))
    TRY(es_push_out_circles(CIRCLE, CIRCLE, OUT(vector)))
    TRY(es_push_out_polygons(POLYGON, POLYGON, OUT(vector)))
    TRY(es_manifolds(ANY, ANY, LIST(manifolds), OUT(count)))
    TRY(es_first_touch(ANY, by, ANY, OUT(hit)))
    TRY(es_first_touch_point_polygon(at, by, POLYGON, OUT(hit)))
    TRY(es_first_overlap(ANY, by, ANY, OUT(hit)))
    TRY(es_first_overlap_circle_polygon(CIRCLE, by, POLYGON, OUT(hit)))
    TRY(es_first_overlap_polygons(POLYGON, by, POLYGON, OUT(hit)))
    TRY(es_first_touch_point_aabb(AT(0, 0), by, BOX, OUT(hit)))
    TRY(es_direction_with_length(P(&out.hit.normal), 1, OUT(vector)))
    TRY(es_time_to_fixed(P(&out.hit.time), OUT(number)))
    TRY(es_time_compare(P(&out.hit.time), P(&out.hit.time), OUT(number)))
}

static void edges(void) {
    es_edge_pair found[9];
    es_sweep_slot slots[6];
    es_stretch stretches[1];
    TRY(es_edge(ANY, 0, OUT(segment)))
    TRY(es_self_intersection(ANY, OUT(pair)))
    TRY(es_edge_intersections(ANY, ANY, LIST(found), OUT(count)))
    TRY(es_sweep_intersections(EDGES, EDGES, by, LIST(slots), LIST(found), OUT(count)))
    TRY(es_sweep_self_intersections(EDGES, by, LIST(slots), LIST(found), OUT(count)))
    TRY(es_clip(ANY, LINE, LIST(stretches), OUT(count)))
}

static void levels(void) {
    const es_vector legs[] = {{1, 1}};
    es_pierced pierced[1];
    es_impact impacts[1];
    uint32_t ids[1];
    TRY(es_verify_level(LEVEL))
    TRY(es_cast_ray(LEVEL, at, by, OUT(hit)))
    TRY(es_has_line_of_sight(LEVEL, at, AT(5, 5), OUT(yes)))
    TRY(es_pierce(LEVEL, at, by, LIST(pierced), OUT(count)))
    TRY(es_cast_shape(LEVEL, ANY, by, OUT(hit)))
    TRY(es_has_overlap(LEVEL, ANY, OUT(yes)))
    TRY(es_each_overlap(LEVEL, ANY, LIST(ids), OUT(count)))
    TRY(es_nearest_surface(LEVEL, ANY, 9, OUT(nearest)))
    TRY(es_each_sensor(LEVEL, ANY, LIST(legs), LIST(ids), OUT(count)))
    TRY(es_move_and_slide(LEVEL, ANY, by, RULES, OUT(slide)))
    TRY(es_move_and_slide_aabb(LEVEL, BOX, by, RULES, OUT(slide)))
    TRY(es_move_and_slide_blocks(LEVEL, BOX, by, RULES, OUT(slide)))
    TRY(es_move_and_slide_with(LEVEL, ANY, by, RULES, OUT(slide), LIST(impacts), OUT(count)))
}

static void broad_phase(void) {
    es_broad_phase_slot slots[2];
    es_handle_pair found[1];
    es_handle handles[1];
    TRY(es_broad_phase_init(OUT(broad), LIST(slots)))
    TRY(es_broad_phase_insert(OUT(broad), BOX, 1, 1, OUT(handle)))
    TRY(es_broad_phase_update(OUT(broad), out.handle, BOX))
    TRY(es_broad_phase_set_layers(OUT(broad), out.handle, 1, 1))
    TRY(es_broad_phase_pairs(OUT(broad), LIST(found), OUT(count)))
    TRY(es_broad_phase_query(OUT(broad), BOX, 1, LIST(handles), OUT(count)))
    TRY(es_broad_phase_remove(OUT(broad), out.handle))
}

static void every_code_has_its_own_name(void) {
    CHECK(strcmp(es_status_name(ES_OUT_OF_RANGE), "ES_OUT_OF_RANGE") == 0);
    CHECK(strcmp(es_status_name(-1), "unknown") == 0 && strcmp(es_status_name(ES_OTHER + 1), "unknown") == 0);
    for (es_status code = ES_OK; code <= ES_OTHER; code++) CHECK(strncmp(es_status_name(code), "ES_", 3) == 0);
}

void test_errors(void) {
    OK(es_polygon_init(&polygon, corners, 3));
    OK(es_polyline_init(&polyline, corners, 3, true));
    shapes();
    pairs();
    edges();
    levels();
    broad_phase();
    every_code_has_its_own_name();
}
