// What the tests share.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "edgesweep.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define GIVES(status, call) check_status(call, status, #call, __FILE__, __LINE__)
#define OK(call) GIVES(ES_OK, call)
#define IS(pair, x_, y_) ((pair).x == (x_) && (pair).y == (y_))
#define SHAPE(initialiser) (&(const es_shape)initialiser)
#define AT(x, y) ((es_point){x, y})
#define BY(x, y) ((es_vector){x, y})

void check(bool holds, const char *text, const char *file, int line);
void check_status(es_status got, es_status wanted, const char *text, const char *file, int line);

// A seeded number from `low` to `high`.
int32_t between(int32_t low, int32_t high);
es_vector with_length(const es_direction *direction, int32_t length);
int32_t to_fixed(const es_time *time);

void test_shapes(void);
void test_pairs(void);
void test_edges(void);
void test_levels(void);
void test_callbacks(void);
void test_movement(void);
void test_broad_phase(void);
void test_errors(void);
void test_baked(void);
