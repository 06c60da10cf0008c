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
        /* A page fault maps 64 KiB. What scoring arguments needs stands together, at the end of the
           constants and the start of the code, which takes a twentieth off such a run. */
        *(SORT_BY_ALIGNMENT(.rodata..L* .rodata.str* .rodata._R* .rodata._ZN[!6]*))
        *(SORT_BY_ALIGNMENT(.rodata*))
        *(.data.rel.ro* .got*)
        *(.text._start .text.tenpin_* .text.mem* .text.strlen .text.*talc* .text.*__rust_*)
        *(.text.*commands3run* .text.*commands5score* .text.*CommandLine* .text.*input6source*)
        *(.text.*InputOptions* .text.*Account* .text.*Intake* .text.*kernel3asm*)
        *(.text.*ScorePrinter* .text.*render6scores* .text.*linux4file* .text.*signals*)
        *(.text.*raw_vec* .text.*SpecExtend* .text.*Vec*6resize* .text.*foldhash*)
        *(.text.*memchr_raw* .text.*drop_in_place* .text.*Iterator*next*)
        *(.text*)
    } :fixed
    . += 0x1000;
    .data : { *(.data*) } :variable
    .bss : { *(.bss*) } :variable
    /DISCARD/ : { *(.eh_frame .comment .note.*) }
}
