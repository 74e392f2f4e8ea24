MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 32K
    RAM   : ORIGIN = 0x20000000, LENGTH = 4K
}

ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
    .data : { *(.data .data.* .bss .bss.* COMMON) } > RAM
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}

/* All of RAM is the stack. There is nothing below it, so an overflow is a fault. */
stack_top = ORIGIN(RAM) + LENGTH(RAM);
ASSERT(SIZEOF(.data) == 0, "board.c sets up no static variables")
