# The code.golf entries and their judge. docs/golf.md explains them.
.PHONY: entries tiny judge cases test-judge

GOLF_DIR := target/golf

# The shell gets these paths from its environment, unexpanded, so they may hold any character.
override ENTRY := $(value ENTRY)
override GAMES := $(value GAMES)
export ENTRY GAMES

# $(call assemble,SOURCE,FILE) writes the bare bytes of the source's code.
assemble = as -I asm -o '$2.o' $1 && objcopy -O binary -j .text -j code '$2.o' '$2' && rm '$2.o'
# $(call executable,SOURCE,FILE) is for a source that holds its own ELF headers.
executable = $(call assemble,$1,$2) && chmod +x '$2' && echo "$2: $$(wc -c < '$2') bytes"
# $(call tilde,VARIABLE) is its path with a leading ~ or ~user expanded, as zsh and dash leave that
# undone in make's arguments. Only a plain user name reaches eval.
tilde = "$$(user=$${$1%%/*}; \
	case $$user in \~*[!A-Za-z0-9._-]*) ;; \~*) eval "user=$$user";; esac; \
	printf %s "$$user$${$1\#"$${$1%%/*}"}")"
judge = cargo run --quiet --example judge -- $1 $(if $(GAMES),$(call tilde,GAMES))

entries: ## write the code.golf entries to target/golf, and print their sizes
	@mkdir -p '$(GOLF_DIR)'
	@cp asm/golf.s '$(GOLF_DIR)/ten-pin-bowling.s'
	@$(call assemble,asm/golf.s,$(GOLF_DIR)/ten-pin-bowling.bin)
	@echo "$(GOLF_DIR)/ten-pin-bowling.s: $$(wc -c < '$(GOLF_DIR)/ten-pin-bowling.bin') bytes"
	@rm '$(GOLF_DIR)/ten-pin-bowling.bin'
	@# Drop comments, spaces that do not part two words, and trailing commas; make \n a line break.
	@sed 's|//.*||' golf/entry.rs | tr -s '\n ' ' ' \
		| sed -E 's/ ?([^[:alnum:] ]) ?/\1/g; s/^ //; s/,([])])/\1/g; s/\\n/\n/g' \
		> '$(GOLF_DIR)/ten-pin-bowling.rs'
	@echo "$(GOLF_DIR)/ten-pin-bowling.rs: $$(wc -c < '$(GOLF_DIR)/ten-pin-bowling.rs') bytes"

tiny: ## write two whole executables to target/golf: tenpin-tiny and tenpin-portable
	@mkdir -p '$(GOLF_DIR)'
	@$(call executable,asm/tiny.s,$(GOLF_DIR)/tenpin-tiny)
	@$(call executable,asm/portable.s,$(GOLF_DIR)/tenpin-portable)

judge: ## judge our entries, or ENTRY=path (source or executable); GAMES=path adds games
ifeq ($(ENTRY),)
	@$(MAKE) --silent --no-print-directory entries tiny > /dev/null
	@$(call judge,'$(GOLF_DIR)/ten-pin-bowling.s')
	@$(call judge,'$(GOLF_DIR)/ten-pin-bowling.rs')
	@$(call judge,'$(GOLF_DIR)/tenpin-tiny')
	@$(call judge,'$(GOLF_DIR)/tenpin-portable')
else
	@$(call judge,$(call tilde,ENTRY))
endif

cases: ## write the judge's games, and illegal ones, to target/golf as JSON Lines
	@mkdir -p '$(GOLF_DIR)'
	@cargo run --quiet --example cases -- '$(GOLF_DIR)'

test-judge: ## run the slow golf tests (.ci/golf installs what they need)
	cargo test --test judge
