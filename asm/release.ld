/* The layout of builds without debug information, where the linker can read it.

   Code and constants share one read-only segment, since each segment costs a short run a mapping
   and a page fault, and one section, since each section costs 64 bytes. Nothing unwinds, so the
   unwind tables go: they are a sixth of the file. The price is that gdb cannot walk the stack. */
ENTRY(_start)
PHDRS {
    fixed PT_LOAD FILEHDR PHDRS FLAGS(5);   /* read, execute */
    variable PT_LOAD FLAGS(6);              /* read, write */
    stack PT_GNU_STACK FLAGS(6);
}
SECTIONS {
    . = 0x400000 + SIZEOF_HEADERS;
    .text : {
        /* A page fault maps 64 KiB. What scoring arguments needs comes first and fits in that,
           which takes a twentieth off such a run. A pattern that misses costs only time. */
        *(.text._start .text.tenpin_* .text.mem* .text.strlen .text.*talc* .text.*__rust_*)
        *(.text.*commands3run* .text.*commands5score* .text.*CommandLine* .text.*input6source*)
        *(.text.*InputOptions* .text.*Account* .text.*Intake* .text.*kernel3asm*)
        *(.text.*ScorePrinter* .text.*render6scores* .text.*linux4file* .text.*signals*)
        *(.text.*raw_vec* .text.*SpecExtend* .text.*Vec*6resize* .text.*foldhash*)
        *(.text.*memchr_raw* .text.*source..Input* .text.*drop_in_place*u5b*String*)
        *(.text.*map..Map*Iterator*4next*)
        *(.rodata.cst* .rodata.tenpin_* .rodata.*tenpin3cli* .rodata.*tenpin5linux*)
        *(.rodata.*render6scores* .rodata.*commands3run*)
        *(.got* .data.rel.ro*)
        *(SORT_BY_ALIGNMENT(.rodata*))
        *(.text*)
    } :fixed
    . += 0x1000;
    .data : { *(.data*) } :variable
    /* The arena goes last, so that the small variables share a page with those of .data. */
    .bss : { *(.bss.*HEAP* .bss.*signals* .bss.*foldhash*) *(.bss*) } :variable
    /DISCARD/ : { *(.eh_frame .gcc_except_table* .comment .note.*) }
}
