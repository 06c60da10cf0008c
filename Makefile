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

size: build ## print the size of the release binary
	@echo "$$(wc -c < '$(TARGET_DIR)/release/tenpin') bytes"

-include golf/golf.mk

clean: ## remove all that was built or fetched
	cargo clean

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 14
