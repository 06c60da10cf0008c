.DEFAULT_GOAL := build
.PHONY: build test lint size bench fuzz clean help

TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)

build: ## build tenpin and tenpin-min in target/release
	cargo build --release

test: ## run the tests
	cargo test

lint: ## check the format, and run clippy with warnings denied
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings

# $(call at_most,FILE,BYTES,LABEL)
at_most = size=$$(wc -c < '$(TARGET_DIR)/$1'); echo "$$size bytes: $3 (at most $2)"; test $$size -le $2

size: build ## print the sizes of the release binaries, and fail past their limits
	@$(call at_most,release/tenpin,98304,tenpin)
	@$(call at_most,release/tenpin-min,3072,tenpin-min)
	@cargo build --quiet --release --bin tenpin-min --features rust-loop --target-dir '$(TARGET_DIR)/rust-loop'
	@$(call at_most,rust-loop/release/tenpin-min,4608,tenpin-min with the Rust loop)

bench: ## measure speed and memory beside other scorers (needs Node, and fetches them)
	cargo bench --bench compare

FUZZ_SECONDS ?= 600
COVERAGE := -Cpasses=sancov-module $(addprefix -Cllvm-args=-sanitizer-coverage-,\
	level=4 inline-8bit-counters pc-table trace-compares)

# Naming the target keeps the coverage flags off build scripts.
fuzz: ## fuzz the reader and the line splitter for FUZZ_SECONDS (needs a C++ compiler)
	mkdir -p '$(TARGET_DIR)/fuzz/corpus'
	RUSTFLAGS='$(COVERAGE)' cargo run --release --example fuzz --manifest-path fuzz/Cargo.toml \
		--target x86_64-unknown-linux-gnu --target-dir '$(TARGET_DIR)/fuzz' -- \
		'$(TARGET_DIR)/fuzz/corpus' examples -artifact_prefix='$(TARGET_DIR)/fuzz/' \
		-max_total_time=$(FUZZ_SECONDS) -max_len=1500 -timeout=5

-include golf/golf.mk

clean: ## remove all that was built or fetched
	cargo clean

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 14
