.DEFAULT_GOAL := build
.PHONY: build test lint size install uninstall share bench fuzz clean help

TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)

build: ## build both programs in target/release, and the smallest tenpin-min in target/min
	cargo build --release
	cargo build --profile min --bin tenpin-min

test: ## run the tests
	cargo test

lint: ## check the format, and run clippy with warnings denied
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings
	cargo clippy --all-targets --features rust-loop -- -D warnings

# $(call at_most,FILE,BYTES,LABEL)
at_most = size=$$(wc -c < '$(TARGET_DIR)/$1'); echo "$$size bytes: $3 (at most $2)"; test $$size -le $2

size: build ## print the sizes of the release binaries, and fail past their limits
	@$(call at_most,release/tenpin,1048576,tenpin)
	@$(call at_most,min/tenpin-min,2048,tenpin-min)
	@$(call at_most,release/tenpin-min,3072,tenpin-min as plain cargo builds it)
	@cargo build --quiet --profile min --bin tenpin-min --features rust-loop --target-dir '$(TARGET_DIR)/rust-loop'
	@$(call at_most,rust-loop/min/tenpin-min,4096,tenpin-min with the Rust loop)

PREFIX ?= /usr/local

# zsh and dash leave the ~ of PREFIX=~/.local as it is.
from_home = $(patsubst ~/%,$(HOME)/%,$1/)
ROOT = $(subst //,/,$(if $(DESTDIR),$(call from_home,$(DESTDIR)))$(call from_home,$(PREFIX)))
# $(call installed,PATH) is its place under ROOT, quoted for the shell.
installed = '$(subst ','\'',$(ROOT))$1'

MAN_PAGES := share/man/man1
BASH_COMPLETION := share/bash-completion/completions/tenpin
ZSH_COMPLETION := share/zsh/site-functions/_tenpin
FISH_COMPLETION := share/fish/vendor_completions.d/tenpin.fish

# Root seldom has cargo, and should not own target/, so `sudo make install` follows a plain `make`.
install: $(if $(SUDO_USER),,build) ## install the programs, man page and completions in PREFIX (/usr/local), under DESTDIR
	@test -e '$(TARGET_DIR)/min/tenpin-min' || { echo 'error: run `make` first, without sudo' >&2; exit 1; }
	install -D -m 755 -t $(call installed,bin) '$(TARGET_DIR)/release/tenpin' '$(TARGET_DIR)/min/tenpin-min'
	install -D -m 644 -t $(call installed,$(MAN_PAGES)) share/tenpin.1
	ln -sf tenpin.1 $(call installed,$(MAN_PAGES)/tenpin-min.1)
	install -D -m 644 share/tenpin.bash $(call installed,$(BASH_COMPLETION))
	install -D -m 644 share/tenpin.zsh $(call installed,$(ZSH_COMPLETION))
	install -D -m 644 share/tenpin.fish $(call installed,$(FISH_COMPLETION))

uninstall: ## remove the files that install put there
	rm -f $(foreach file,bin/tenpin bin/tenpin-min $(MAN_PAGES)/tenpin.1 $(MAN_PAGES)/tenpin-min.1 \
		$(BASH_COMPLETION) $(ZSH_COMPLETION) $(FISH_COMPLETION),$(call installed,$(file)))

share: ## write the man page and the completions in share/ from the table of options
	cargo run --quiet --example share

bench: ## measure speed and memory (needs Python and Node, and fetches other scorers); ONLY=section; SHRINK=100 for a trial
	cargo bench --bench compare -- $(ONLY) $(if $(SHRINK),--shrink=$(SHRINK))

FUZZ_SECONDS ?= 600
# No tracing of comparisons, which took 70% of the time: fuzz/words.txt has the words instead.
COVERAGE := -Cpasses=sancov-module $(addprefix -Cllvm-args=-sanitizer-coverage-,\
	level=4 inline-8bit-counters pc-table)

# Naming the target keeps the coverage flags off build scripts.
fuzz: ## fuzz the reader, tables and the commands for FUZZ_SECONDS (needs a C++ compiler)
	mkdir -p '$(TARGET_DIR)/fuzz/corpus'
	RUSTFLAGS='$(COVERAGE)' cargo run --release --example fuzz --manifest-path fuzz/Cargo.toml \
		--target x86_64-unknown-linux-gnu --target-dir '$(TARGET_DIR)/fuzz' -- \
		'$(TARGET_DIR)/fuzz/corpus' examples -artifact_prefix='$(TARGET_DIR)/fuzz/' \
		-max_total_time=$(FUZZ_SECONDS) -max_len=600 -timeout=5 -dict=fuzz/words.txt

-include golf/golf.mk

clean: ## remove all that was built or fetched
	cargo clean

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 14
