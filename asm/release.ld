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
        *(SORT_BY_ALIGNMENT(.rodata*))
        *(.data.rel.ro* .got*)
        /* A page fault maps 64 KiB. The code that scores arguments comes first, so one is enough. */
        *(.text._start .text.tenpin_* .text.mem* .text.strlen .text.*tenpin3run* .text.*linux*)
        *(.text.*options* .text.*input* .text.*score* .text.*Console* .text.*Stream* .text.*core*)
        *(.text*)
    } :fixed
    . += 0x1000;
    .data : { *(.data*) } :variable
    .bss : { *(.bss*) } :variable
    /DISCARD/ : { *(.eh_frame .comment .note.*) }
}
