# Builds the library and the tool as WebAssembly. `./dev npm-pack` runs this in the project's root.
MAKEFLAGS += --no-builtin-rules
objects := build/wasm
out := web/dist

# These need threads or another library. The two `without_` files here take their place.
left_out := src/simplify/prover/% src/api/prove.cc src/cli/parallel.cc src/cli/png.cc
sources := $(sort $(filter-out $(left_out),$(shell find src -name '*.cc')))
folders := $(sort $(patsubst %/,%,$(dir $(sources))))
tool_folders := $(filter src/cli src/lsp%,$(folders))
library_folders := $(filter-out $(tool_folders) src/c_api src/wasm,$(folders))
units = $(1:%=$(objects)/%.o)
library := $(call units,$(library_folders) src/wasm/small_printing src/wasm/without_prover)
tool := $(call units,$(tool_folders) src/wasm/bundle src/wasm/without_system)

# Only the headers of Abseil and the other libraries are used, so the host's serve.
flags := -std=c++20 -msimd128 -mbulk-memory -mnontrapping-fptoint -ffp-contract=off -DNDEBUG -w \
  -include src/wasm/float_from_chars.h -I. -Iinclude -idirafter $(shell pkg-config --variable=includedir absl_base)

# What `check` and `run` spend their time in is built for speed, and the rest for size.
level := -Oz
$(call units,src/base src/ast src/parser src/sem src/intrinsics src/resolver): level := -O2
$(call units,$(filter src/exec% src/numerics src/resolver/% src/validator%,$(folders))): level := -Os
$(call units,src/exec): flags += -include src/wasm/atomic_ref.h
exceptions := -fno-exceptions
$(tool): exceptions := -fwasm-exceptions

# These system libraries come with the toolchain. It would spend minutes on building others.
link := -nodefaultlibs -lbulkmemory -lc++-noexcept -lc-debug -ldlmalloc -lcompiler_rt -lstubs-debug -lnoexit \
  -msimd128 -mbulk-memory -sASSERTIONS=0 -sSTACK_SIZE=1MB -Wl,--stack-first \
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB \
  -Wl,--wrap=_ZNSt3__218__d2exp_buffered_nEPcS0_dj,--wrap=_ZNSt3__220__d2fixed_buffered_nEPcS0_dj

.DELETE_ON_ERROR:
.PRECIOUS: $(objects)/%.cc
.PHONY: all always
all: $(out)/sheen.wasm $(out)/tool.mjs

$(out)/sheen.wasm: $(library) $(call units,src/wasm/library) src/wasm/Makefile
	mkdir -p $(@D)
	em++ -Os $(filter %.o,$^) $(link) -lstandalonewasm -lc++abi-debug-noexcept --no-entry -o $@ \
	  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0 \
	  -sEXPORTED_FUNCTIONS=_sheen_request_room,_sheen_source_room,_sheen_answer,_sheen_reply_bytes

$(out)/tool.mjs: $(library) $(tool) src/wasm/Makefile
	mkdir -p $(@D)
	em++ -O1 -g0 $(filter %.o,$^) $(link) -Wl,--strip-all -lc++abi -lunwind -fwasm-exceptions -o $@ \
	  -sENVIRONMENT=node -sNODERAWFS -sWASM_BIGINT -sINVOKE_RUN=0 \
	  -sEXPORTED_FUNCTIONS=_main,_sheen_bundle,_malloc,_free,_umask \
	  -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS,stringToNewUTF8,UTF8ToString

compile = mkdir -p $(@D) && em++ $(flags) $(level) $(exceptions) -MMD -MP -c $< -o $@
$(objects)/src/wasm/%.o: src/wasm/%.cc
	$(compile)
$(objects)/%.o: $(objects)/%.cc
	$(compile)

# Each folder is compiled as one file, which is rewritten only when its list of sources changes.
$(objects)/%.cc: always
	mkdir -p $(@D) && printf '#include "%s"\n' $(filter $(wildcard $*/*.cc),$(sources)) >$@.new
	if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

-include $(shell find $(objects) -name '*.d' 2>/dev/null)
