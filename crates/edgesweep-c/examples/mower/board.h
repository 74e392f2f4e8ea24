#include <stdint.h>

// Prints to the debugger. Each `%` stands for the next of the numbers.
void print(const char *text, const int32_t numbers[]);
