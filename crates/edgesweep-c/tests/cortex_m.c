// Starts the tests on an emulated Cortex-M. newlib's own start-up code does the rest, by semihosting.

#include <stdint.h>

void _start(void);

static void reset(void) {
#ifdef __ARM_FP
    // Switches the FPU on.
    *(volatile uint32_t *)0xE000ED88 = 0xF << 20;
#endif
    _start();
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t stack;
    void (*reset)(void);
} vectors = {0x20010000, reset};
