.DEFAULT_GOAL := build
.PHONY: build test lint size bench fuzz clean help

TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)

build: ## build target/release/tenpin
	cargo build --release

test: ## run the tests
	cargo test

lint: ## check the format, and run clippy with warnings denied
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings

size: build ## print the size of the release binary, and fail past 64 KiB
	@size=$$(wc -c < '$(TARGET_DIR)/release/tenpin'); echo "$$size bytes"; test $$size -le 65536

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
