    .section .header, "ax"
    .arm
    .global start
start:
    b 1f
    @ An emulator knows a ROM by the branch above and this byte.
    .org 0xB2
    .byte 0x96
    .org 0xE0

1:  ldr sp, =stack_top
    ldr r0, =iwram_source
    ldr r1, =iwram_start
    ldr r2, =iwram_words
2:  subs r2, #1
    ldrhs r3, [r0], #4
    strhs r3, [r1], #4
    bhs 2b
    ldr r0, =main
    bx r0
