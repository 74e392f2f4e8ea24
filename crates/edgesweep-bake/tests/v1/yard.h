// Baked from "yard.tmx" --scalar "I24F8"
// by edgesweep-bake, in format 1. Do not edit it: bake it again.
// Numbers are the scalar's raw values, and y grows down.
// Note: skipped the layer "Sky", which is not solid.
// Note: skipped tile 5 of "yard", which is not solid.
// Note: layer "Props", object 5 "pond": the ellipse became a polygon of 28 vertices, at most 0.25 inside it.
// Note: rounding to I24F8 changed no number by more than 0.0020.

#ifndef BAKED_YARD_CDD22C79
#define BAKED_YARD_CDD22C79

#include "edgesweep.h"

ES_BAKED_FORMAT(1);

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

// "spawn"
static const es_point baked_yard_spawn = {2048, 12416};

// "crate"
#define BAKED_YARD_CRATE_ID 2u
static const es_shape baked_yard_crate = ES_AABB(30720, 13312, 33792, 16384);

// "plank"
#define BAKED_YARD_PLANK_ID 3u
static const es_point baked_yard_1[] = {
    {35840, 10240}, {40274, 12800}, {39634, 13909}, {35200, 11349},
};
static const es_outline baked_yard_2[] = {
    ES_BAKED_POLYGON(baked_yard_1, 4, NULL, 0, 0, 1, 35200, 10240, 40274, 13909),
};
static const es_shape baked_yard_plank = ES_POLYGON(baked_yard_2);

// "door"
#define BAKED_YARD_DOOR_ID 4u
static const es_shape baked_yard_door = ES_AABB(47616, 10240, 48640, 16384);

// "pond"
#define BAKED_YARD_POND_ID 5u
static const es_point baked_yard_3[] = {
    {43520, -3072}, {43327, -2616}, {42759, -2183}, {41844, -1795}, {40628, -1471}, {39172, -1227},
    {37549, -1075}, {35840, -1024}, {34131, -1075}, {32508, -1227}, {31052, -1471}, {29836, -1795},
    {28921, -2183}, {28353, -2616}, {28160, -3072}, {28353, -3528}, {28921, -3961}, {29836, -4349},
    {31052, -4673}, {32508, -4917}, {34131, -5069}, {35840, -5120}, {37549, -5069}, {39172, -4917},
    {40628, -4673}, {41844, -4349}, {42759, -3961}, {43327, -3528},
};
static const es_aabb baked_yard_4[] = {
    {{40628, -3072}, {43520, -1471}}, {{34131, -3072}, {43520, -1024}}, {{34131, -1471}, {40628, -1024}},
    {{28160, -3961}, {43520, -1024}}, {{28921, -2183}, {34131, -1075}}, {{28160, -3961}, {34131, -1075}},
    {{28160, -3961}, {28921, -2183}}, {{28160, -5120}, {43520, -1024}}, {{28921, -5069}, {34131, -3961}},
    {{28921, -5120}, {40628, -3961}}, {{34131, -5120}, {40628, -4673}}, {{28921, -5120}, {43520, -3072}},
    {{40628, -4673}, {43520, -3072}},
};
static const es_outline baked_yard_5[] = {
    ES_BAKED_POLYGON(baked_yard_3, 28, baked_yard_4, 13, 0, 1, 28160, -5120, 43520, -1024),
};
static const es_shape baked_yard_pond = ES_POLYGON(baked_yard_5);

// "rope"
#define BAKED_YARD_ROPE_ID 6u
static const es_point baked_yard_6[] = {
    {2560, -2560}, {7680, -1024}, {12800, -2560},
};
static const es_outline baked_yard_7[] = {
    ES_BAKED_POLYLINE(baked_yard_6, 3, NULL, 0, 2560, -2560, 12800, -1024),
};
static const es_shape baked_yard_rope = ES_POLYLINE(baked_yard_7);

// "log"
#define BAKED_YARD_LOG_ID 7u
static const es_shape baked_yard_log = ES_CAPSULE(16384, -4096, 22016, -4096, 1024);

// "tree"
#define BAKED_YARD_TREE_ID 8u
static const es_shape baked_yard_tree = ES_AABB(52736, 10240, 53760, 16384);
static const es_shape baked_yard_tree_part_2 = ES_CIRCLE(53248, 8192, 2560);

// The tiles and the cells of "Ground"
static const es_point baked_yard_8[] = {
    {0, 0}, {4096, 2048}, {4096, 0},
};
static const es_outline baked_yard_9[] = {
    ES_BAKED_POLYGON(baked_yard_8, 3, NULL, 0, 1, 1, 0, 0, 4096, 2048),
};
static const es_shape baked_yard_10[] = {
    ES_POLYGON(baked_yard_9),
};
static const es_point baked_yard_11[] = {
    {4096, 0}, {2048, 4096}, {4096, 4096},
};
static const es_outline baked_yard_12[] = {
    ES_BAKED_POLYGON(baked_yard_11, 3, NULL, 0, 1, 1, 2048, 0, 4096, 4096),
};
static const es_shape baked_yard_13[] = {
    ES_POLYGON(baked_yard_12),
};
static const es_shape baked_yard_14[] = {
    ES_AABB(0, 0, 4096, 1024),
};
static const es_shape baked_yard_15[] = {
    ES_AABB(3072, 0, 4096, 4096),
};
static const es_point baked_yard_16[] = {
    {0, 4096}, {4096, 2048}, {4096, 4096},
};
static const es_outline baked_yard_17[] = {
    ES_BAKED_POLYGON(baked_yard_16, 3, NULL, 0, 0, 1, 0, 2048, 4096, 4096),
};
static const es_shape baked_yard_18[] = {
    ES_POLYGON(baked_yard_17),
};
static const es_point baked_yard_19[] = {
    {4096, 4096}, {0, 2048}, {0, 4096},
};
static const es_outline baked_yard_20[] = {
    ES_BAKED_POLYGON(baked_yard_19, 3, NULL, 0, 1, 1, 0, 2048, 4096, 4096),
};
static const es_shape baked_yard_21[] = {
    ES_POLYGON(baked_yard_20),
};
static const es_shape baked_yard_22[] = {
    ES_AABB(1792, 1024, 2304, 4096),
    ES_CIRCLE(2048, 0, 1280),
};
static const es_tile baked_yard_23[] = {
    ES_TILE(NULL, 0, 0, 0, 0x1u, 0),
    ES_TILE(baked_yard_10, 1, 0, 0, 0x1u, 0),
    ES_TILE(baked_yard_13, 1, 0, 0, 0x1u, 0),
    ES_TILE(baked_yard_14, 1, 0, -1, 0x1u, 0),
    ES_TILE(baked_yard_15, 1, 1, 0, 0x1u, 0),
    ES_TILE(NULL, 0, 0, 0, 0x1u, ES_SOLID | ES_SENSOR),
    ES_TILE(baked_yard_18, 1, 0, 0, 0x1u, 0),
    ES_TILE(baked_yard_21, 1, 0, 0, 0x1u, 0),
    ES_TILE(baked_yard_22, 2, 0, 0, 0x1u, 0),
    ES_TILE(NULL, 0, 0, 0, 0x1u, ES_SOLID),
};
static const uint8_t baked_yard_24[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 2, 0, 3, 3, 0, 4, 0, 0, 0, 5, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 6, 7, 0, 8, 0, 0, 0, 0, 0, 0,
    9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
};
static const es_tile_map baked_yard_25[] = {
    ES_TILE_MAP(baked_yard_24, 12, 5, 0, 0, 4096, 4096, baked_yard_23, 10, 0, -1280, 4096, 4096, 9u, 0),
};

// "Ground"
static const es_tile_map *const baked_yard_ground = &baked_yard_25[0];

// All that collides.
static const es_obstacle baked_yard_26[] = {
    ES_OBSTACLE(ES_AABB(30720, 13312, 33792, 16384), BAKED_YARD_CRATE_ID, 0, 0, 0x1u, 0),
    ES_OBSTACLE(ES_POLYGON(baked_yard_2), BAKED_YARD_PLANK_ID, 0, 0, 0x1u, 0),
    ES_OBSTACLE(ES_AABB(47616, 10240, 48640, 16384), BAKED_YARD_DOOR_ID, 0, 0, 0x6u, 0),
    ES_OBSTACLE(ES_POLYGON(baked_yard_5), BAKED_YARD_POND_ID, 0, 0, 0x1u, ES_SENSOR),
    ES_OBSTACLE(ES_POLYLINE(baked_yard_7), BAKED_YARD_ROPE_ID, 0, -1, 0x1u, 0),
    ES_OBSTACLE(ES_CAPSULE(16384, -4096, 22016, -4096, 1024), BAKED_YARD_LOG_ID, 0, 0, 0x1u, 0),
    ES_OBSTACLE(ES_AABB(52736, 10240, 53760, 16384), BAKED_YARD_TREE_ID, 0, 0, 0x1u, 0),
    ES_OBSTACLE(ES_CIRCLE(53248, 8192, 2560), BAKED_YARD_TREE_ID, 0, 0, 0x1u, 0),
};
static const es_level baked_yard_level = ES_LEVEL(baked_yard_25, 1, baked_yard_26, 8);

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
