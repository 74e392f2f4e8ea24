MEMORY {
    IWRAM : ORIGIN = 0x03000000, LENGTH = 32K - 256 /* The BIOS keeps the top. */
    ROM   : ORIGIN = 0x08000000, LENGTH = 32M
}

ENTRY(start)

SECTIONS {
    .text : { KEEP(*(.header)) *(.text .text.* .rodata .rodata.*) . = ALIGN(4); } > ROM

    /* start.s copies all of this from ROM, the zeros too. */
    .iwram : { *(.iwram .iwram.* .data .data.* .bss .bss.*) . = ALIGN(4); } > IWRAM AT > ROM
    iwram_source = LOADADDR(.iwram);
    iwram_start = ADDR(.iwram);
    iwram_words = SIZEOF(.iwram) / 4;
    stack_top = ORIGIN(IWRAM) + LENGTH(IWRAM);

    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
