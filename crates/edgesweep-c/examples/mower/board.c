// Start-up and a log by semihosting, for any Cortex-M0.

#include "board.h"

#include <stdlib.h>

enum { WRITE_CHARACTER = 0x03, WRITE_TEXT = 0x04, EXIT = 0x18 };
enum { SUCCESS = 0x20026, FAILURE = 0x20023 };

int main(void);

static void ask_debugger(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text, const int32_t numbers[]) {
    for (char digits[12]; *text; text++) {
        if (*text == '%') {
            ask_debugger(WRITE_TEXT, (uintptr_t)itoa(*numbers++, digits, 10));
        } else {
            ask_debugger(WRITE_CHARACTER, (uintptr_t)text);
        }
    }
}

void reset(void) { ask_debugger(EXIT, main() == 0 ? SUCCESS : FAILURE); }

static void fault(void) { ask_debugger(EXIT, FAILURE); }

extern char stack_top[];

__attribute__((section(".vectors"), used)) static const struct {
    void *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
