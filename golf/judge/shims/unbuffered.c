/* On the site a C entry's output is unbuffered, so it survives a crash. The judge compiles this
   file beside the entry, with the entry's `main` renamed. */
#undef main
#include <stdio.h>

int entry_main(int count, char **arguments, char **environment);

int main(int count, char **arguments, char **environment) {
    setbuf(stdout, NULL);
    return entry_main(count, arguments, environment);
}
