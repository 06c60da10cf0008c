//! Finds a header that a C entry includes and the site lacks.

/// ISO C's headers without `stdatomic.h`, and three more.
const ON_THE_SITE: &str = "assert.h complex.h ctype.h errno.h fenv.h float.h inttypes.h iso646.h
    limits.h locale.h math.h setjmp.h signal.h stdalign.h stdarg.h stdbool.h stddef.h stdint.h
    stdio.h stdlib.h stdnoreturn.h string.h tgmath.h threads.h time.h uchar.h wchar.h wctype.h
    alloca.h features.h strings.h";

/// This reads the source, because the compiler cannot be kept from the other headers: this
/// machine's own `stdlib.h` includes some of them.
pub fn first_missing(source: &str) -> Option<&str> {
    let is_on_the_site = |header: &&str| ON_THE_SITE.split_whitespace().any(|it| it == *header);
    source.lines().filter_map(included).find(|header| !is_on_the_site(header))
}

/// The header that `line` includes, if it is an `#include`.
fn included(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let name = directive.strip_prefix("include")?.trim_start().trim_start_matches(['<', '"']);
    name.split(['>', '"']).next()
}
