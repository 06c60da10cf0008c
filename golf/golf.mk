# The code.golf entries and their judge. docs/golf.md explains them.
.PHONY: entries tiny judge cases test-judge

GOLF_DIR := target/golf

# The shell gets these paths from its environment, unexpanded, so they may hold any character.
override ENTRY := $(value ENTRY)
override GAMES := $(value GAMES)
# `make -C` leaves PWD as it was, so this is the folder in which the golfer typed the command.
override CALLER := $(value PWD)
export ENTRY GAMES CALLER

# $(call assemble,SOURCE,FILE) writes the bare bytes of the source's code.
assemble = as -I asm -o '$2.o' $1 && objcopy -O binary -j .text -j code '$2.o' '$2' && rm '$2.o'
# $(call executable,SOURCE,FILE) is for a source that holds its own ELF headers.
executable = $(call assemble,$1,$2) && chmod +x '$2' && echo "$2: $$(wc -c < '$2') bytes"
# $(call minified,EXTENSION,COMMENT,EDITS) writes golf/entry.EXTENSION without its comments, and with
# only those spaces that part two words. The sed commands in EDITS come last.
minified = file='$(GOLF_DIR)/ten-pin-bowling.$1'; export LC_ALL=C; \
	sed 's|^ *$2.*||' golf/entry.$1 | tr -s '\n ' ' ' \
	| sed -E 's/ ?([^[:alnum:]_ ]) ?/\1/g; s/^ | $$//g; $3' > "$$file" \
	&& echo "$$file: $$(wc -c < "$$file") bytes"
HASH := \#
# These drop trailing commas, and turn \n into a real line break.
RUST_EDITS := s/,([])])/\1/g; s/\\n/\n/g
# $(call tilde,VARIABLE) is its path with a leading ~ or ~user expanded, as zsh and dash leave that
# undone in make's arguments. Only a plain user name reaches eval.
tilde = "$$(user=$${$1%%/*}; \
	case $$user in \~*[!A-Za-z0-9._-]*) ;; \~*) eval "user=$$user";; esac; \
	printf %s "$$user$${$1\#"$${$1%%/*}"}")"
# $(call located,VARIABLE) is its path from the golfer's folder if it exists there, else from ours.
located = "$$(path=$(call tilde,$1); \
	test "$${CALLER:-.}" -ef . || test ! -e "$$CALLER/$$path" || path=$$CALLER/$$path; \
	printf %s "$$path")"
# $(call flag,VARIABLE,FLAG) is the flag, unless the variable is empty or 0.
flag = $(if $(filter-out 0,$($1)),$2)
judge = cargo run --quiet --example judge -- \
	$(call flag,QUICK,--quick) $(call flag,WATCH,--watch) $(call flag,LISTING,--listing) \
	-- $1 $(if $(GAMES),$(call located,GAMES))

entries: ## write the code.golf entries to target/golf, and print their sizes
	@mkdir -p '$(GOLF_DIR)'
	@cp asm/golf.s '$(GOLF_DIR)/ten-pin-bowling.s'
	@$(call assemble,asm/golf.s,$(GOLF_DIR)/ten-pin-bowling.bin)
	@echo "$(GOLF_DIR)/ten-pin-bowling.s: $$(wc -c < '$(GOLF_DIR)/ten-pin-bowling.bin') bytes"
	@rm '$(GOLF_DIR)/ten-pin-bowling.bin'
	@$(call minified,rs,//,$(RUST_EDITS))
	@$(call minified,py,$(HASH),s/ for a /\nfor a /)
	@$(call minified,js,//)
	@$(call minified,c,//)
	@$(call minified,rb,$(HASH))
	@# The Perl source writes each space that must stay as `\ `, of which only the backslash is left.
	@$(call minified,pl,$(HASH),s/\\/ /g)

tiny: ## write two whole executables to target/golf: tenpin-tiny and tenpin-portable
	@mkdir -p '$(GOLF_DIR)'
	@$(call executable,asm/tiny.s,$(GOLF_DIR)/tenpin-tiny)
	@$(call executable,asm/portable.s,$(GOLF_DIR)/tenpin-portable)

judge: ## judge our entries, or ENTRY=path (a file or a folder); GAMES=path, QUICK=1, WATCH=1, LISTING=1
ifeq ($(ENTRY),)
	$(if $(call flag,WATCH,yes),$(error WATCH=1 needs ENTRY=path))
	@$(MAKE) --silent --no-print-directory entries tiny > /dev/null
	@$(call judge,'$(GOLF_DIR)/ten-pin-bowling.s')
	@$(call judge,'$(GOLF_DIR)/ten-pin-bowling.rs')
	@$(call judge,'$(GOLF_DIR)/tenpin-tiny')
	@$(call judge,'$(GOLF_DIR)/tenpin-portable')
	@# Status 2 is no verdict. Here it means that an interpreter is missing, and the judge says which.
	@for extension in py js c rb pl; do \
		$(call judge,'$(GOLF_DIR)'/ten-pin-bowling.$$extension) || test $$? = 2 || exit; \
	done
else
	@$(call judge,$(call located,ENTRY))
endif

cases: ## write the judge's games, and illegal ones, to target/golf as JSON Lines
	@mkdir -p '$(GOLF_DIR)'
	@cargo run --quiet --example cases -- '$(GOLF_DIR)'

test-judge: ## run the slow golf tests (.ci/golf installs what they need)
	cargo test --test judge
