// Tests that C reaches each query, with its arguments and results in the right places. The geometry
// itself is tested in Rust, and by cases.c.

#include "check.h"

static int checks, failures;

void check(bool holds, const char *text, const char *file, int line) {
    checks++;
    if (!holds && failures++ < 40) fprintf(stderr, "%s:%d: %s\n", file, line, text);
}

void check_status(es_status got, es_status wanted, const char *text, const char *file, int line) {
    if (got != wanted && failures < 40) fprintf(stderr, "%s, not %s, from ", es_status_name(got), es_status_name(wanted));
    check(got == wanted, text, file, line);
}

int32_t between(int32_t low, int32_t high) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int32_t)(low + (int64_t)((state >> 24) % (uint64_t)((int64_t)high - low + 1)));
}

es_vector with_length(const es_direction *direction, int32_t length) {
    es_vector vector = {0, 0};
    OK(es_direction_with_length(direction, length, &vector));
    return vector;
}

int32_t to_fixed(const es_time *time) {
    int32_t fixed = -1;
    OK(es_time_to_fixed(time, &fixed));
    return fixed;
}

int main(void) {
    test_shapes();
    test_pairs();
    test_edges();
    test_levels();
    test_callbacks();
    test_movement();
    test_broad_phase();
    test_errors();
    test_baked();
    printf("c: %d checks, %d failed\n", checks, failures);
    return failures != 0;
}
