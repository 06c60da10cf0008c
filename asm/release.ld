/* The layout of builds without debug information.

   Code and constants share one read-only segment, since each segment costs a short run a mapping
   and a page fault. Nothing unwinds, so the unwind tables go: they are a tenth of the file. The
   price is that gdb cannot walk the stack. */
ENTRY(_start)
PHDRS {
    fixed PT_LOAD FILEHDR PHDRS FLAGS(5);   /* read, execute */
    variable PT_LOAD FLAGS(6);              /* read, write */
    stack PT_GNU_STACK FLAGS(6);
}
SECTIONS {
    . = 0x400000 + SIZEOF_HEADERS;
    .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*) } :fixed
    .got : { *(.got .got.plt) }
    .text : { *(.text .text.*) }
    . += 0x1000;
    .data : { *(.data .data.*) } :variable
    /* Starts the segment here, or the linker would pad the file to the buffers' alignment. */
    .unpadded (NOLOAD) : { . += 1; } :variable
    .bss : { *(.bss .bss.*) }
    /DISCARD/ : { *(.eh_frame .comment .note.*) }
}
