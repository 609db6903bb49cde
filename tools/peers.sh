# shellcheck shell=bash
# Installs the other WGSL compilers, and exports what tools/webgpu.mjs needs to find them.

# Tint, inside Dawn's bindings for Node. Enough to compile shaders.
need_tint() {
  need_npm webgpu webgpu@0.6.2
  export WEBGPU_PREFIX=$cache/webgpu
}

# A Vulkan driver that runs on the processor, so that shaders can be executed without a GPU.
need_lavapipe() {
  [[ $(/sbin/ldconfig -p) == *libvulkan.so.1* ]] || apt_install libvulkan1
  need_conda lavapipe mesa-lavapipe=26.2.3
  VK_ICD_FILENAMES=$(echo "$cache"/lavapipe/share/vulkan/icd.d/lvp_icd.*.json)
  export VK_ICD_FILENAMES XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$cache}
}

# naga, inside Deno.
need_naga() {
  need_lavapipe
  need_conda deno deno=2.8.0
  export DENO=$cache/deno/bin/deno DENO_NO_UPDATE_CHECK=1
}

# What runs SPIR-V beside Dawn. Leaves the path of the program that does in $runner.
need_vulkan_runner() {
  need_tint
  need_lavapipe
  need_spirv_tools
  need_test_tools
  runner=$root/build/vulkan_run
  mkdir -p "$root/build"
  c++ -std=c++20 "$root/test/gpu/vulkan_run.cc" -lvulkan -o "$runner"
  # Each shader runs once, so the driver need not optimise it or keep it.
  export GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=true
}
