/* Adds to the linker's own script, in builds without debug information. Nothing unwinds, so the
   unwind tables go: they are a tenth of the file. The price is that gdb cannot walk the stack. */
SECTIONS { /DISCARD/ : { *(.eh_frame) *(.comment) } } INSERT AFTER .text;
