# Makes `use` and `require` fail for every module but those that the site has.
# This file loads no module itself, not even `strict`, so that the entry starts with none.
package SiteModules;

my %on_the_site = map { $_ => 1 } qw(
    Carp Config DynaLoader Exporter Exporter::Heavy XSLoader bigint bignum builtin constant feature
    integer overload overloading strict utf8 vars warnings warnings::register File::Glob List::Util
    Scalar::Util Math::BigInt Math::BigFloat
);

# () -> bool: whether a module is asking. The site's modules work, so it has all that they load.
sub is_for_a_module {
    my %is_module = map { $_ => 1 } grep { defined && $_ ne __FILE__ } values %INC;
    for (my $depth = 0; my @frame = caller $depth; $depth++) {
        return 1 if $is_module{ $frame[1] };
    }
    return 0;
}

# (CODE, string) -> nothing: Perl calls this first for each file that it is about to look for.
sub check {
    my (undef, $file) = @_;
    my $module = $file =~ s/\.pm$//r =~ s{/}{::}gr;
    die "the site lacks the module $module\n" unless $on_the_site{$module} || is_for_a_module();
    return;
}

unshift @INC, \&check;
